// A learner's short journey, and a pupil's, in the engines of Firefox and Safari.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assign, classServer, command, scratchFolder, staticHost } from "./hosts.js";
import { eventually } from "./pupil.js";
import { firefox, webkit } from "./webdriver.js";

for (const engine of [firefox, webkit]) {
  test(`in ${engine.name}, a lesson outlasts a reload and lost graphics, and work in a class reaches the teacher`, async (t) => {
    const [host, pupil, folder] = [await staticHost(t), await engine(t), scratchFolder(t)];
    await pupil.goto(`${host.url}#lesson=meet-rook`);
    await pupil.tap("c2", "d3");
    await pupil.sees("A rook moves in straight lines.");
    await pupil.screenshot("refused");
    await pupil.tap("c2", "c7");
    await pupil.press("Next");
    await pupil.sees("b2, white rook");
    await pupil.reload();
    await pupil.sees("b2, white rook");
    await pupil.evaluate(() => {
      window.lost = document.querySelector("canvas");
      (window.lost.getContext("webgl2") ?? window.lost.getContext("webgl")).getExtension("WEBGL_lose_context").loseContext();
    });
    await eventually(() => pupil.evaluate(() => !window.lost.isConnected));
    await pupil.sees("b2, white rook");
    await pupil.tap("b2", "b6");
    await pupil.sees("b6, white rook");
    await pupil.screenshot("graphics-back");

    assign(folder, "-o", "homework.toml");
    await pupil.goto((await classServer(t, folder)).join);
    await pupil.type("Your name", "ada");
    await pupil.press("Join");
    await pupil.press("Start");
    await pupil.tap("b1", "b8");
    await pupil.press("Hand in");
    await pupil.sees("Your teacher has all of it.");
    await pupil.screenshot("class");
    const { pupils } = JSON.parse(command(folder, "report", ".", "--json"));
    assert.deepEqual(pupils.map(({ name, solved }) => [name, solved.count]), [["ada", 1]]);
  });
}
