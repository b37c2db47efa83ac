// Getting the tutor onto the screen and keeping it there: the download, its failures, and lost graphics.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { WEB, scratchFolder, staticHost } from "./hosts.js";
import { LAPTOP, PHONE, Pupil, eventually, launch, open } from "./pupil.js";

test("the first lesson is played after 2.5 MB at most, even from a host that compresses nothing", async (t) => {
  const [host, pupil] = [await staticHost(t), await Pupil.on(t, { ...PHONE, serviceWorkers: "block" })];
  host.withheld = /\.ttf/;
  await pupil.page.goto(`${host.url}#lesson=welcome`);
  await pupil.tap("f3", "f8");
  await pupil.sees("Next");
  t.diagnostic(`first load: ${host.bytes} bytes`);
  assert.ok(host.bytes > 1e6 && host.bytes <= 2.5e6, `${host.bytes} bytes for ${host.asked}`);
  assert.equal(await pupil.page.evaluate(() => document.querySelector("canvas").width), 720);
  const { x, width } = await pupil.page.getByRole("button", { name: "Next" }).boundingBox();
  assert.ok(x + width > 340 && x + width <= 360, `the page is ${x + width} wide`);
  await pupil.screenshot("first-move");
  pupil.keptTo(host.url);
});

test("after one visit, every file of the pupils' page is there offline", async (t) => {
  const [pupil, host] = await open(t, PHONE, "");
  await pupil.page.evaluate(() => navigator.serviceWorker.ready);
  t.diagnostic(`with all that is fetched later: ${host.bytes} bytes`);
  host.isDown = true;
  await pupil.context.setOffline(true);
  const [fetched, failed] = [[], []];
  pupil.page.on("requestfinished", (request) => fetched.push(request.url()));
  pupil.page.on("requestfailed", (request) => failed.push(request.url()));
  await pupil.page.goto(`${host.url}#lesson=mate-in-1-2a`);
  await pupil.page.reload();
  await pupil.press("Answer");
  await eventually(() => fetched.some((url) => url.endsWith("dejavu.ttf.gz")));
  assert.deepEqual(failed, []);
});

test("it can be installed, and takes a new version for use offline", async (t) => {
  const [pupil, host] = await open(t, LAPTOP, "");
  await pupil.page.evaluate(() => navigator.serviceWorker.ready);
  const tools = await pupil.context.newCDPSession(pupil.page);
  const obstacles = (await tools.send("Page.getInstallabilityErrors")).installabilityErrors.map((it) => it.errorId);
  assert.deepEqual(obstacles.filter((id) => id !== "in-incognito"), []);

  const old = readdirSync(WEB).find((name) => name.startsWith("app-"));
  cpSync(WEB, (host.folder = scratchFolder(t)), { recursive: true });
  renameSync(join(host.folder, old), join(host.folder, "app-next"));
  for (const file of ["index.html", "sw.js"].map((name) => join(host.folder, name))) {
    writeFileSync(file, readFileSync(file, "utf8").replaceAll(old, "app-next"));
  }
  const version = () => pupil.page.evaluate(() => document.scripts[0].getAttribute("src"));
  await pupil.page.reload();
  assert.equal(await version(), "app-next/main.js");
  await eventually(() => pupil.page.evaluate(async () => (await caches.keys()).every((it) => it.endsWith("app-next"))));

  host.isDown = true;
  await pupil.context.setOffline(true);
  await pupil.page.reload();
  await pupil.sees("Assignments");
  assert.equal(await version(), "app-next/main.js");
});

test("the page says that it is loading, and gets over a download that fails or is cut off", async (t) => {
  const held = [];
  const hold = (context) => context.route("**/*.wasm.lzma", (route) => held.push(route));
  const [pupil] = await open(t, PHONE, "#lesson=meet-rook", hold);
  await pupil.page.getByRole("progressbar").waitFor();
  await pupil.screenshot("loading");
  await (await eventually(() => held[0])).abort();
  await pupil.page.getByText("did not finish loading").waitFor();
  const whole = await (await (await eventually(() => held[1])).fetch()).body();
  await held[1].fulfill({ body: whole.subarray(0, whole.length / 2) });
  await (await eventually(() => held[2])).continue();
  await pupil.sees("c2, white rook");
});

test("the page says what to do if a script or its style does not come, or there is no WebGL", async (t) => {
  const [pupil, host] = await open(t, PHONE, "", (context) => context.route("**/history.js", (route) => route.abort()));
  await pupil.page.getByText("check the connection and reload the page").waitFor();
  await pupil.page.getByText("lade die Seite neu").waitFor();
  await pupil.screenshot("stalled");
  await pupil.context.unrouteAll();
  await pupil.context.route("**/page.css", (route) => route.abort());
  await pupil.page.reload();
  await pupil.page.getByText("did not finish loading").waitFor();
  await pupil.context.unrouteAll();
  await pupil.page.getByRole("button", { name: "Try again" }).click();
  await pupil.sees("Assignments");

  const other = await Pupil.on(t, PHONE, await launch(t, "--disable-3d-apis"));
  await other.page.goto(host.url);
  await other.page.getByText("This browser cannot draw the board.").waitFor();
  await other.screenshot("no-webgl");
});

test("when its graphics are lost, the tutor comes back to the same move, with no network and no storage", async (t) => {
  const block = (context) => context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  });
  const [pupil, host] = await open(t, { ...LAPTOP, serviceWorkers: "block" }, "#lesson=welcome", block);
  await pupil.press("Dismiss");
  await pupil.tap("f3", "f8");
  await pupil.press("Next");
  await pupil.sees("2 of");
  host.isDown = true;
  for (let losses = 0; losses < 2; losses++) {
    const canvas = await pupil.page.locator("canvas").elementHandle();
    await canvas.evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await eventually(() => canvas.evaluate((it) => !it.isConnected));
    await pupil.sees("2 of");
  }
  await pupil.tap("g4", "d7");
  await pupil.sees("Next");
  assert.equal(await pupil.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").isContextLost()), false);
  assert.equal(await pupil.page.locator("input").count(), 1);
  await pupil.screenshot("graphics-back");
  pupil.keptTo(host.url);
});
