// An assignment, from a link or a live class through to the teacher's report.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { solveTheRest } from "./homework.js";
import { assign, classServer, command, scratchFolder, staticHost } from "./hosts.js";
import { LAPTOP, PHONE, PLAIN_HTTP_HOST, Pupil, TABLET, eventually } from "./pupil.js";

const NAME = "Zoë <b>";

async function breakARuleAndSolveTheFirst(pupil, where) {
  await pupil.sees("d2, white knight");
  await pupil.drag("d2", "e4");
  await pupil.sees("Your knight is pinned.");
  await pupil.screenshot(`${where}-refused`);
  await pupil.drag("b1", "b8");
  await pupil.sees("b8, white rook");
  await pupil.press("Next");
  await pupil.sees("b2, white rook");
}

function assertReported(folder) {
  const { pupils } = JSON.parse(command(folder, "report", ".", "--json"));
  const results = pupils.map(({ name, solved, items }) => [name, solved.count, items.map((it) => it.illegal)]);
  assert.deepEqual(results, [[NAME, 3, [1, 0, 0]]]);
}

for (const [how, device] of [["a mouse", LAPTOP], ["a phone", PHONE]]) {
  test(`with ${how}, an assignment link is done, partly offline, and handed in`, async (t) => {
    const [folder, host, pupil] = [scratchFolder(t), await staticHost(t), await Pupil.on(t, device)];
    assign(folder, "-o", "homework.toml");
    const link = command(folder, "assign", "homework.toml", "--link", host.url).trim();
    await pupil.page.goto(link);
    await pupil.type("Your name", NAME);
    await pupil.screenshot("link-cover");
    await pupil.press("Start");
    await breakARuleAndSolveTheFirst(pupil, "link");
    assert.equal(pupil.page.url(), link);

    await pupil.page.evaluate(() => navigator.serviceWorker.ready);
    host.isDown = true;
    await pupil.context.setOffline(true);
    await pupil.page.reload();
    await pupil.sees("b2, white rook");
    await solveTheRest(pupil);
    host.isDown = false;
    await pupil.context.setOffline(false);
    await pupil.screenshot("link-done");

    const { name, buffer } = await pupil.download("Download");
    writeFileSync(join(folder, name), buffer);
    assertReported(folder);
    pupil.keptTo(host.url);
    assert.deepEqual(host.asked.filter((path) => !/^[\w/.-]+$/.test(path)), [], "the host learns nothing");
  });
}

for (const [how, device] of [["a mouse", LAPTOP], ["a phone", PHONE], ["a tablet", TABLET]]) {
  test(`with ${how}, over plain HTTP, work reaches the teacher although the network drops`, async (t) => {
    const folder = scratchFolder(t);
    assign(folder, "-o", "homework.toml");
    const [server, pupil] = [await classServer(t, folder), await Pupil.on(t, device)];
    const address = server.join.replace("127.0.0.1", PLAIN_HTTP_HOST);
    await pupil.page.goto(address);
    assert.deepEqual(await pupil.page.evaluate(() => [isSecureContext, "clipboard" in navigator]), [false, false]);
    await pupil.type("Your name", NAME);
    await pupil.screenshot("class-join");
    await pupil.press("Join");
    await pupil.sees("Pins and mates");
    await pupil.screenshot("class-room");
    await pupil.press("Start");
    await breakARuleAndSolveTheFirst(pupil, "class");
    await pupil.page.reload();
    await pupil.sees("b2, white rook");

    await pupil.context.setOffline(true);
    await solveTheRest(pupil);
    await pupil.sees("No connection to your teacher.");
    await pupil.screenshot("class-offline");
    await server.stop();
    await classServer(t, folder, server.port);
    const teacher = await (await pupil.context.browser().newContext(device)).newPage();
    await teacher.goto(server.teacher);
    await pupil.context.setOffline(false);
    await pupil.sees("Your teacher has all of it.");
    await pupil.screenshot("class-done");

    const row = teacher.getByRole("row").filter({ hasText: NAME }).first();
    await eventually(async () => (await row.textContent()).includes("3/3"), () => row.textContent());
    await new Pupil(teacher, device).screenshot("teacher");
    assertReported(folder);
    pupil.keptTo(address);
  });
}

test("a typed code, a namesake on another device, and work that waited through a closed tab", async (t) => {
  const folder = scratchFolder(t);
  assign(folder, "-o", "homework.toml");
  const [server, first] = [await classServer(t, folder), await Pupil.on(t, TABLET)];
  const address = server.address.replace("127.0.0.1", PLAIN_HTTP_HOST);
  await first.page.goto(address);
  await first.type("The class code", server.code.toLowerCase());
  await first.type("Your name", "Sam");
  await first.press("Join");
  await first.press("Start");
  await first.context.setOffline(true);
  await first.tap("b1", "b8");
  await first.sees("Offline.");
  await first.page.close();
  await first.context.setOffline(false);

  const second = await Pupil.on(t, LAPTOP, first.context.browser());
  await second.page.goto(`${address}#class=${server.code}`);
  await second.type("Your name", "Sam");
  await second.press("Join");
  await second.press("Start");
  await second.press("Hand in");
  await second.sees("Your teacher has all of it.");
  await second.press("Hand in another way");
  await second.press("Copy the code");
  await second.page.evaluate(() => addEventListener("paste", (it) => (window.pasted = it.clipboardData.getData("text")), true));
  await second.page.keyboard.press("Control+V");
  assert.match(await second.page.evaluate(() => window.pasted), /^ChessTutor-handin-1\..*EndOfCode$/);

  const again = await first.inAnotherTab();
  await again.page.goto(`${address}#class=${server.code}`);
  await again.press("Sam");
  await again.sees("1 of 3 done");
  await again.sees("Your teacher has all of it.");
  const { pupils } = JSON.parse(command(folder, "report", ".", "--json"));
  assert.deepEqual(pupils.map(({ solved }) => solved.count).sort(), [0, 1]);
});
