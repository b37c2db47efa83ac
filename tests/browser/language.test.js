// Languages in the browser: which one it starts in, what is downloaded, and what is kept for use offline.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assign, scratchFolder, staticHost } from "./hosts.js";
import { PHONE, Pupil, eventually } from "./pupil.js";

const downloaded = (host) => [...new Set(host.asked.flatMap((path) => path.match(/languages\/(\w+)/)?.[1] ?? []))];

test("it starts in the browser's language, fetches only that, and keeps it for use offline", async (t) => {
  const [host, pupil] = [await staticHost(t), await Pupil.on(t, { ...PHONE, locale: "de-AT" })];
  await pupil.page.goto(`${host.url}#lesson=meet-rook`);
  await pupil.sees("Turm");
  assert.deepEqual(downloaded(host), ["de"]);
  assert.equal(await pupil.page.evaluate(() => document.documentElement.lang), "de");
  await pupil.screenshot("german");

  await pupil.press("Sprache");
  await pupil.press("Русский");
  await pupil.sees("ладья");
  await pupil.screenshot("russian");
  await eventually(() => pupil.page.evaluate(async () => {
    const kept = await (await caches.open((await caches.keys())[0] ?? "")).keys();
    return kept.some(({ url }) => url.includes("languages/ru"));
  }));
  host.isDown = true;
  await pupil.context.setOffline(true);
  await pupil.page.reload();
  await pupil.sees("ладья");
  await pupil.press("Язык");
  await pupil.press("Español");
  await pupil.sees("Не удалось загрузить язык.");
  await pupil.press("English");
  await pupil.sees("rook");
  pupil.keptTo(host.url);
});

test("a link names the language of the loading page and of an assignment, and a name in any script is drawn", async (t) => {
  const [host, pupil, folder] = [await staticHost(t), await Pupil.on(t, PHONE), scratchFolder(t)];
  const code = assign(folder, "meet-rook", "--title", "שיעור ראשון (1) 第一课 पहला पाठ", "--code").trim();
  let held;
  await pupil.context.route("**/*.wasm.lzma", (route) => (held ? route.continue() : (held = route)));
  await pupil.page.goto(`${host.url}#assignment=${code}&lang=fr`);
  await pupil.page.getByText("pièces").first().waitFor();
  await (await eventually(() => held)).continue();
  await pupil.sees("שיעור ראשון (1) 第一课 पहला पाठ");
  await pupil.type("Ton ", "ليلى حسن");
  await pupil.screenshot("scripts");
  assert.deepEqual(downloaded(host), ["fr"]);
});
