// What a screen reader gets: the tutor's mirror, and the pages that the teacher reads.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";

import { assign, classServer, command, scratchFolder } from "./hosts.js";
import { LAPTOP, PHONE, Pupil, eventually, open } from "./pupil.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The rules of axe-core that the page breaks, in the light theme or the dark. */
async function violations(page) {
  const found = [];
  await page.evaluate(AXE);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const { violations, passes } = await page.evaluate(() => window.axe.run());
    assert.ok(passes.length > 5);
    found.push(...violations.map(({ id, nodes }) => `${page.url()} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`));
  }
  return found;
}

/** What has the focus, as the browser itself tells a screen reader. */
async function focused(pupil) {
  pupil.tools ??= await pupil.context.newCDPSession(pupil.page);
  const { nodes } = await pupil.tools.send("Accessibility.getFullAXTree");
  const property = (node, name) => node.properties?.find((it) => it.name === name)?.value;
  const owner = nodes.findLast((node) => property(node, "focused")?.value);
  const id = property(owner, "activedescendant")?.relatedNodes[0].backendDOMNodeId;
  const { role, name } = nodes.find((node) => id && node.backendDOMNodeId === id) ?? owner;
  return `${role.value}: ${name.value}`;
}

const hasFocus = (pupil, words) => eventually(async () => (await focused(pupil)).includes(words), () => focused(pupil));

test("with no pointer, a lesson is opened and played, and each verdict is spoken", async (t) => {
  const listen = (context) => context.addInitScript(() => {
    window.heard = "";
    const hear = (changes) => changes.forEach((it) => it.addedNodes.forEach((node) => (window.heard += node.textContent)));
    addEventListener("DOMContentLoaded", () => {
      new MutationObserver(hear).observe(document.querySelector("[aria-live]"), { childList: true });
    });
  });
  const [pupil, host] = await open(t, PHONE, "", listen);
  const hears = (words) => eventually(() => pupil.page.evaluate((it) => window.heard.includes(it), words), () => words);
  await pupil.activate("Meet the rook");
  await pupil.page.getByRole("heading", { name: "Meet the rook" }).waitFor();
  await pupil.activate("c2, white rook");
  await pupil.activate("d3, ");
  await hears("A rook moves in straight lines.");
  await pupil.activate("c2, white rook");
  await pupil.activate("c7, ");
  await hears("White rook from c2 to c7");
  await pupil.activate("Next");
  await pupil.sees("b2, white rook");
  await pupil.page.keyboard.press("ArrowUp");
  await hasFocus(pupil, "application: Chessboard");
  assert.match(await pupil.page.getByRole("application").getAttribute("aria-description"), /White: rook b2/);
  await pupil.page.keyboard.press("Tab");
  await hasFocus(pupil, "button: ");

  await pupil.page.goto(`${host.url}#rules`);
  await pupil.sees("The rules of chess");
  await pupil.page.locator("#mirror").getByRole("textbox").dispatchEvent("click");
  await hasFocus(pupil, "textbox: ");
  await pupil.page.keyboard.type("pinned");
  await pupil.sees("What is a pin?");
  assert.equal(await pupil.page.locator("#mirror").getByRole("textbox").textContent(), "pinned");
});

test("axe-core finds nothing wrong with the tutor's page", async (t) => {
  const [pupil, host] = await open(t, LAPTOP, "");
  const found = [];
  for (const [fragment, words] of [
    ["#learn", "Assignments"], ["#lesson=castling", "Next"], ["#puzzles", "Sprint"], ["#board", "Copy FEN"],
    ["#rules", "The rules of chess"], ["#progress", "Export"], ["#settings", "Text size"], ["teach/", "For teachers"],
  ]) {
    await pupil.page.goto(host.url + fragment);
    await pupil.sees(words);
    found.push(...(await violations(pupil.page)));
  }
  const other = await Pupil.on(t, { ...PHONE, serviceWorkers: "block" }, pupil.context.browser());
  await other.context.route("**/*.wasm.lzma", (route) => route.abort());
  await other.page.goto(host.url);
  await other.page.getByText("did not finish loading").waitFor();
  assert.deepEqual([...found, ...(await violations(other.page))], []);
});

test("axe-core finds nothing wrong with the teacher's pages, or with the report", async (t) => {
  const folder = scratchFolder(t);
  assign(folder, "-o", "homework.toml");
  const [server, pupil] = [await classServer(t, folder), await Pupil.on(t, LAPTOP)];
  await pupil.page.goto(server.join);
  await pupil.type("Your name", "Ada");
  await pupil.press("Join");
  await pupil.press("Start");
  await pupil.tap("d2", "e4");
  await pupil.tap("b1", "b2");
  await pupil.press("Hand in");
  await pupil.sees("Your teacher has all of it.");
  writeFileSync(join(folder, "unreadable-handin.json"), "{");
  command(folder, "report", ".", "--html", "report.html");

  const [{ page }, found] = [pupil, []];
  await page.goto(server.teacher);
  const replay = await page.locator("a[href*='item=']").first().evaluate((it) => it.href);
  const projector = `${server.address}projector?code=${server.code}`;
  for (const address of [server.teacher, replay, `${server.teacher}&term`, projector, `file://${folder}/report.html`]) {
    await page.goto(address);
    found.push(...(await violations(page)));
  }
  assert.deepEqual(found, []);
});
