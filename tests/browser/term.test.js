// A class over several weeks: live on a class server, and as homework with nothing but a web host.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { solveTheRest } from "./homework.js";
import { assign, classServer, command, scratchFolder, staticHost } from "./hosts.js";
import { LAPTOP, PHONE, PLAIN_HTTP_HOST, Pupil, TABLET, eventually, launch } from "./pupil.js";

const SET = { name: "set.toml", mimeType: "text/plain", buffer: readFileSync(new URL("homework.toml", import.meta.url)) };

async function pressAll(person, ...labels) {
  for (const label of labels) await person.press(label);
}

async function solveTheFirst(pupil) {
  await pupil.tap("b1", "b8");
  await pupil.sees("b8, white rook");
  await pupil.press("Next");
  await pupil.sees("b2, white rook");
}

/** Each pupil, with `[solved, at the first try]` for each assignment that they have work for, by its title. */
function termOf(folder) {
  const { assignments, pupils } = JSON.parse(command(folder, "report", ".", "--term", "--json"));
  const title = (id) => assignments.find((it) => it.assignment === id).title;
  const marks = (results) => results.map((it) => [title(it.assignment), [it.solved.count, it.first_try.count]]);
  return Object.fromEntries(pupils.map(({ name, results }) => [name, Object.fromEntries(marks(results))]));
}

test("three weeks of a class, through new devices and addresses, an edit, an outage and restarts", async (t) => {
  const [folder, browser] = [scratchFolder(t), await launch(t)];
  writeFileSync(join(folder, "4b.csv"), "Name\nAda\nBen <b>\nCy\n");
  const [ada, ben] = JSON.parse(command(folder, "class", ".", "--add", "4b.csv", "--json")).pupils;
  const give = (week) => assign(folder, "--title", `Wek ${week}`, "--again", "-o", `week-${week}.toml`);
  const at = (server) => server.join.replace("127.0.0.1", PLAIN_HTTP_HOST);
  const signIn = async (device, { name, pictures }) => {
    await pressAll(device, name, ...pictures.map((it) => it[0].toUpperCase() + it.slice(1)));
    await device.sees(`Hello, ${name}!`);
  };

  // Week 1: two children share a tablet.
  give(1);
  let server = await classServer(t, folder);
  const tablet = await Pupil.on(t, TABLET, browser);
  await tablet.page.goto(at(server));
  await tablet.sees("Tap your name");
  await tablet.screenshot("term-names");
  await signIn(tablet, ada);
  await tablet.press("Start");
  await tablet.drag("d2", "e4");
  await tablet.sees("Your knight is pinned.");
  await solveTheFirst(tablet);
  await pressAll(tablet, "Leave", "I am someone else");
  await tablet.page.goForward();
  await tablet.sees("Tap your name");
  await signIn(tablet, ben);
  await tablet.press("Start");
  await solveTheFirst(tablet);
  await tablet.press("Leave");
  await tablet.sees("Your teacher has all of it.");
  await tablet.context.close();
  await server.stop();

  // Week 2: the laptop has another address, the typo is mended by hand, and Ada has a phone.
  const file = join(folder, "week-1.toml");
  writeFileSync(file, readFileSync(file, "utf8").replace("Wek 1", "Week 1"));
  server = await classServer(t, folder);
  const phone = await Pupil.on(t, PHONE, browser);
  await phone.page.goto(at(server));
  await phone.press("Ada");
  await phone.screenshot("term-pictures");
  await phone.press("I am someone else");
  await signIn(phone, ada);
  await phone.sees("Week 1");
  await phone.sees("1 of 3 done");
  await phone.press("Carry on");
  await phone.sees("b2, white rook");
  await server.stop();
  await solveTheRest(phone);
  await phone.sees("No connection to your teacher.");

  // Week 3: week 1 is withdrawn before Ada's work on it has arrived, and Ben comes with his card.
  mkdirSync(join(folder, "old"));
  renameSync(file, join(folder, "old", "week-1.toml"));
  give(3);
  server = await classServer(t, folder, server.port);
  await phone.sees("Your teacher has all of it.");
  await phone.context.close();
  const laptop = await Pupil.on(t, LAPTOP, browser);
  await laptop.page.goto(`${at(server)}&card=${ben.pupil}-${ben.pictures.join("-")}`);
  await laptop.sees("Wek 3");
  await laptop.doesNotSee("Week 1");
  assert.equal(laptop.page.url(), at(server));
  await laptop.press("Start");
  await solveTheFirst(laptop);
  await laptop.page.reload();
  await pressAll(laptop, "Hand in");
  await laptop.sees("Your teacher has all of it.");

  const done = { Ada: { "Week 1": [3, 2] }, "Ben <b>": { "Week 1": [1, 1], "Wek 3": [1, 1] }, Cy: {} };
  assert.deepEqual(termOf(folder), done);
  const teacher = await (await browser.newContext(PHONE)).newPage();
  await teacher.goto(`${server.teacher}&term=`);
  const rows = await teacher.locator("tbody tr").allInnerTexts();
  assert.deepEqual(rows.map((row) => row.split(/\t/)), [
    ["Ada", "–", "3/3"],
    ["Ben <b>", "1/3 …", "1/3 …"],
    ["Cy", "–", "–"],
    ["Finished", "0 of 3", "1 of 3"],
  ]);
  await new Pupil(teacher, PHONE).screenshot("term-teacher");
  laptop.keptTo(at(server));
});

test("a teacher with only a browser gives homework, marks it, and takes the class to a desktop", async (t) => {
  const [folder, host, browser] = [scratchFolder(t), await staticHost(t), await launch(t)];
  const teacher = await Pupil.on(t, LAPTOP, browser);
  await teacher.context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await teacher.page.goto(`${host.url}#teach`);
  await teacher.sees("Open the teacher's tools");
  assert.deepEqual(host.asked.filter((path) => path.includes("/teach/")), [], "pupils get none of the teacher's code");
  await pressAll(teacher, "Open the teacher's tools", "New class");
  await teacher.type("Name of the class", "4b");
  await teacher.upload("Choose a file", { name: "4b.csv", mimeType: "text/csv", buffer: Buffer.from("Name\nAda Lind\nZoë Okafor\nCy\n") });
  await teacher.sees("Zoë Okafor");
  await pressAll(teacher, "Make the class", "Give an assignment", "Add a lesson or set", "A file");
  await teacher.upload("Choose a file", SET);
  await pressAll(teacher, "Make the assignment", "Copy");
  const link = await eventually(() => teacher.page.evaluate(() => navigator.clipboard.readText()));
  assert.ok(link.startsWith(`${host.url}#assignment=`), link);

  const pupil = await Pupil.on(t, PHONE, browser);
  const handIns = [];
  for (const name of ["ada lind", "Zoe Okafor"]) {
    await pupil.page.goto("about:blank");
    await pupil.page.goto(link);
    await pupil.type("Your name", name);
    await pupil.press("Start");
    await solveTheFirst(pupil);
    await (handIns.length === 0 ? solveTheRest(pupil) : pupil.press("Hand in"));
    handIns.push(await pupil.download("Download"));
  }
  await pupil.context.close();

  await teacher.drop(handIns);
  await teacher.sees("2 hand-ins were saved.");
  await teacher.screenshot("browser-report");
  await teacher.page.reload();
  await pressAll(teacher, "4b", "This is Zoë Okafor", "Term");
  await teacher.sees("Ada Lind, Pins and mates: Finished, 3 of 3 solved");
  await teacher.sees("Zoë Okafor, Pins and mates: Begun, 1 of 3 solved");
  await teacher.screenshot("browser-term");
  await teacher.press("Print, save");
  for (const [label, start] of [["Cards", "%PDF"], ["Mark book", "PK"], ["Backup", "{"]]) {
    await teacher.press(label);
    const { name, buffer } = await teacher.download("Download");
    assert.ok(buffer.toString("latin1").startsWith(start), name);
    if (label === "Backup") writeFileSync(join(folder, "backup"), buffer);
  }
  await teacher.sees("The last backup was today.");
  const inLocalStorage = await teacher.page.evaluate(() => JSON.stringify(localStorage));
  assert.ok(!inLocalStorage.includes("Okafor"), "the class is in IndexedDB");
  command(folder, "class", "4b", "--restore", "backup");
  const done = { "Ada Lind": { "Pins and mates": [3, 3] }, Cy: {}, "Zoë Okafor": { "Pins and mates": [1, 1] } };
  assert.deepEqual(termOf(join(folder, "4b")), done);

  await pressAll(teacher, "Leave this page", "Build a set", "Import a file");
  await teacher.upload("Choose a file", { name: "one.fen", mimeType: "text/plain", buffer: Buffer.from("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\n") });
  await pressAll(teacher, "Read it", "Add 1", "Print");
  assert.ok((await teacher.download("Download")).buffer.toString("latin1").startsWith("%PDF"));
  teacher.keptTo(host.url);
});
