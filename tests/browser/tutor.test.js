// The tutor on a plain web host: links and history, searches, and storage.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { LAPTOP, PHONE, Pupil, TABLET, open } from "./pupil.js";

/** Leaves an entry in the log, with the move that was refused. */
async function breakARule(pupil, host, from, to) {
  await pupil.page.goto(`${host.url}#game=chess&against=person`);
  await pupil.drag(from, to);
  await pupil.sees("Why?");
}

async function exported(pupil, host) {
  await pupil.page.goto(`${host.url}#progress`);
  await pupil.press("Export");
  return pupil.download("Download");
}

const countAnswers = (context) => context.addInitScript(() => {
  window.answers = 0;
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", ({ data }) => (window.answers += data ? 1 : 0));
    }
  };
});

const refusals = (file) => String(file.buffer).trim().split("\n").flatMap((line) => JSON.parse(line).tried ?? []);

test("Back, Forward and reload go where they are expected to", async (t) => {
  const [pupil, host] = await open(t, LAPTOP, "");
  await pupil.press("Puzzles");
  await pupil.press("Mate in one");
  await pupil.isAt("#drill=mate-in-1");
  await pupil.page.reload();
  await pupil.press("Leave");
  await pupil.isAt("#puzzles");
  await pupil.page.goForward();
  await pupil.sees("Level 1, set A");
  await pupil.page.goBack();
  await pupil.page.goBack();
  await pupil.sees("Assignments");

  await pupil.page.goto(`${host.url}#lesson=castling`);
  await pupil.press("Next");
  await pupil.sees("2 of");
  await pupil.page.reload();
  await pupil.sees("2 of");
  await pupil.screenshot("lesson");
  await pupil.press("Leave");
  await pupil.isAt("#learn");

  await pupil.page.goto(`${host.url}#lesson=nowhere`);
  await pupil.sees("The tutor has nothing called “lesson=nowhere”.");
  await pupil.screenshot("broken-link");
  pupil.keptTo(host.url);
});

test("the free board, a game and a drill search in a worker, and the first two survive a reload", async (t) => {
  const [pupil, host] = await open(t, PHONE, "#fen=7k/8/5K2/8/8/8/8/6Q1_w_-_-_0_1", countAnswers);
  const wasDelegated = async () => assert.ok(await pupil.page.evaluate(() => [window.answers, (window.answers = 0)][0]));
  await pupil.drag("g1", "g6");
  await pupil.sees("Stalemate");
  await wasDelegated();
  await pupil.isAt("#fen=7k/8/5K2/8/8/8/8/6Q1_w_-_-_0_1&moves=g1g6");
  await pupil.page.reload();
  await pupil.sees("g6, white queen");

  await pupil.page.setViewportSize({ width: 640, height: 360 });
  await pupil.page.goto(`${host.url}#game=chess&against=strong&as=white`);
  await pupil.tap("e2", "e4");
  await pupil.isAt("#game=chess&against=strong&as=white&moves=e2e4_");
  await wasDelegated();
  await pupil.page.reload();
  await pupil.sees("e4, white pawn");
  await pupil.screenshot("game");

  await pupil.page.goto(`${host.url}#drill=mate-in-2&level=2`);
  await pupil.press("Answer");
  await pupil.sees("mate");
  await wasDelegated();
  await pupil.screenshot("drill");
  pupil.keptTo(host.url);
});

test("a finger may rest on a piece, and a touch that the system takes away moves nothing", async (t) => {
  const [pupil] = await open(t, PHONE, "#board");
  await pupil.drag("e2", "e4", { rest: 1500 });
  await pupil.sees("e4, white pawn");
  await pupil.drag("d7", "d5", { ending: "touchCancel" });
  await pupil.tap("g8", "f6");
  await pupil.isAt("#fen=rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR_w_KQkq_-_0_1&moves=e2e4_g8f6");
});

test("without workers the page searches for itself", async (t) => {
  const refuse = (context) => context.route("**/worker.js", (route) => route.abort());
  const [pupil] = await open(t, { ...TABLET, serviceWorkers: "block" }, "#game=chess&as=black", refuse);
  await pupil.isAt("#game=chess&against=first-day&as=black&moves=");
});

test("two tabs add to one progress, which can be carried to another device", async (t) => {
  const [one, host] = await open(t, LAPTOP, "");
  const two = await one.inAnotherTab();
  await two.page.goto(host.url);
  await two.sees("Assignments");
  await breakARule(one, host, "a1", "a5");
  await breakARule(two, host, "c1", "f4");
  await two.press("Why?");
  await two.sees("FIDE");
  await one.drag("d1", "d5");
  await one.sees("queen cannot");
  await two.page.reload();
  const file = await exported(two, host);
  assert.deepEqual(refusals(file), ["a1a5", "c1f4", "d1d5"]);

  const other = await Pupil.on(t, TABLET, one.context.browser());
  await other.page.goto(`${host.url}#progress`);
  await other.press("Import");
  await other.upload("Choose", file);
  // The game itself is the fourth.
  await other.sees("4 new entries");
  await other.screenshot("progress");
});

test("what a browser has stored with format 1 opens", async (t) => {
  const items = JSON.parse(readFileSync(new URL("../samples/browser-storage-1.json", import.meta.url)));
  const fill = (context) => context.addInitScript((items) => Object.assign(localStorage, items), items);
  const [pupil, host] = await open(t, LAPTOP, "#assignments", fill);
  await pupil.sees("Ada: 0 of 3 steps done");
  assert.deepEqual(refusals(await exported(pupil, host)), ["d2e4", "a1a5", "c1f4"]);
});

test("a game is kept through a reload, is reviewed in a worker, and leaves a puzzle", async (t) => {
  const [pupil, host] = await open(t, PHONE, "#game=chess&against=first-day&as=white&moves=f2f3_e7e5", countAnswers);
  await pupil.tap("g2", "g4");
  await pupil.sees("That lets your king be checkmated.");
  await pupil.press("Play on");
  await pupil.sees("Black wins.");
  await pupil.page.goto(`${host.url}#games`);
  await pupil.page.reload();
  await pupil.sees("You lost");
  await pupil.screenshot("games");
  await pupil.press("Learner v");
  await pupil.press("Review");
  await pupil.sees("Find a better move than g4");
  assert.ok(await pupil.page.evaluate(() => window.answers));
  await pupil.screenshot("review-task");
  await pupil.tap("e2", "e4");
  await pupil.press("Next");
  await pupil.sees("The queen on d8 can go to h4 with checkmate.");
  await pupil.screenshot("review-cause");
  await pupil.page.goto(`${host.url}#progress`);
  await pupil.sees("Allowing checkmate: Once in 1 game.");
  pupil.keptTo(host.url);
});

test("full storage gives a warning and an export, and saving resumes when there is room", async (t) => {
  const [pupil, host] = await open(t, PHONE, "");
  await pupil.page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try { localStorage.setItem(`other-${key}`, "x".repeat(size)); } catch { size /= 2; }
    }
  });
  await breakARule(pupil, host, "a1", "a5");
  await pupil.sees("the browser's storage is full");
  await pupil.screenshot("storage-full");
  assert.deepEqual(refusals(await pupil.download("Download my progress")), ["a1a5"]);

  await pupil.page.evaluate(() => localStorage.removeItem("other-0"));
  await pupil.press("Dismiss");
  await pupil.drag("d1", "d5");
  await pupil.sees("queen cannot");
  await pupil.page.reload();
  assert.deepEqual(refusals(await exported(pupil, host)), ["a1a5", "d1d5"]);
});

test("blocked storage gives a warning at once, and the tutor works", async (t) => {
  const block = (context) => context.addInitScript(() => {
    Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } });
  });
  const [pupil, host] = await open(t, LAPTOP, "", block);
  await pupil.sees("the browser blocks storage");
  await breakARule(pupil, host, "a1", "a5");
  assert.deepEqual(refusals(await pupil.download("Download my progress")), ["a1a5"]);
});

test("the browser is asked to keep the storage, and the file picker is part of the page", async (t) => {
  const spy = (context) => context.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  const [pupil] = await open(t, TABLET, "#progress", spy);
  await pupil.press("Import");
  assert.ok(await pupil.page.evaluate(() => window.wasAsked));
  const [chooser] = await Promise.all([pupil.page.waitForEvent("filechooser"), pupil.press("Choose")]);
  assert.ok(await chooser.element().evaluate((input) => input.isConnected));
});

test("a day ends at the device's own midnight", async (t) => {
  const days = [];
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const [pupil, host] = await open(t, { ...LAPTOP, timezoneId }, "#game=chess&against=person");
    await pupil.tap("e2", "e4");
    await pupil.page.goto(`${host.url}#games`);
    const pgn = String((await pupil.download("Download")).buffer);
    days.push(new Date().toLocaleDateString("sv", { timeZone: timezoneId }).replaceAll("-", "."));
    assert.ok(pgn.includes(`[Date "${days.at(-1)}"]`), pgn);
  }
  assert.notEqual(days[0], days[1]);
});
