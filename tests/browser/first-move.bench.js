// From opening the page to the verdict on a first move, on a slow network and a slow device: `node first-move.bench.js`.

import { staticHost } from "./hosts.js";
import { PHONE, Pupil, launch } from "./pupil.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 40, downloadThroughput: 5e6 / 8, uploadThroughput: 1e6 / 8 };

const cleanUps = [];
const scope = { after: (cleanUp) => cleanUps.push(cleanUp) };
const [host, browser, times] = [await staticHost(scope), await launch(scope), []];
for (let run = 0; run < RUNS; run++) {
  const pupil = await Pupil.on(scope, PHONE, browser);
  const tools = await pupil.context.newCDPSession(pupil.page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const began = performance.now();
  await pupil.page.goto(`${host.url}#lesson=welcome`);
  await pupil.page.locator("#splash").waitFor({ state: "hidden" });
  await pupil.sees("f3, ");
  const board = performance.now() - began;
  await pupil.activate("f3, ");
  await pupil.activate("f8, ");
  await pupil.sees("Next");
  times.push({ board, verdict: performance.now() - began });
  await pupil.context.close();
}
const median = (what) => (times.map((it) => it[what]).sort((a, b) => a - b)[RUNS >> 1] / 1000).toFixed(1);
console.log(`the board after ${median("board")} s, and the verdict on the first move after ${median("verdict")} s`);
for (const cleanUp of cleanUps) await cleanUp();
