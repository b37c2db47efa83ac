// @ts-check
// Loads the tutor and starts it.

import { hasWebGl, keepDrawing } from "./canvas.js";
import init from "./chess-tutor.js";
import { openDatabase } from "./database.js";
import { downloadProgram, untilItComes } from "./download.js";
import { watchHistory } from "./history.js";
import { translateLoadingPage } from "./language.js";
import { showProgress, showTrouble } from "./splash.js";
import { hireWorkers } from "./workers.js";

const hasClass = document.documentElement.dataset.host === "class";
const isForTeacher = document.documentElement.dataset.for === "teacher";

/** @returns {Promise<ArrayBuffer>} */
function download() {
  const length = Number(document.body.dataset.wasmBytes);
  const attempt = () => downloadProgram((received) => showProgress(received / length));
  return untilItComes(attempt, (error) => showTrouble("no-download", error));
}

function keepForLater() {
  // Browsers offer no service worker over plain HTTP. A class server is no use offline anyway.
  if (!hasClass) navigator.serviceWorker?.register("sw.js").catch(() => {});
}

/** Otherwise a browser that is short of room may clear all that is saved, without asking. */
function askToKeepStorage() {
  const ask = () => navigator.storage?.persist?.().catch(() => {});
  // Firefox asks the user in turn, who should first see what the page is.
  for (const event of ["pointerup", "keyup"]) addEventListener(event, ask, { capture: true, once: true });
}

async function run() {
  showProgress();
  translateLoadingPage();
  if (getComputedStyle(/** @type {Element} */ (document.getElementById("tutor"))).position !== "fixed") {
    return showTrouble("no-download", "page.css");
  }
  if (!("WebAssembly" in self)) return showTrouble("no-wasm");
  if (!hasWebGl()) return showTrouble("no-webgl");
  try {
    const module = await WebAssembly.compile(await download());
    hireWorkers(module);
    await init({ module_or_path: module });
  } catch (error) {
    return showTrouble("no-wasm", error);
  }
  if (hasClass && !location.hash) history.replaceState(null, "", "#class");
  if (isForTeacher && !location.hash) history.replaceState(null, "", "#teach");
  if (isForTeacher) await openDatabase();
  watchHistory();
  askToKeepStorage();
  await keepDrawing(hasClass, keepForLater);
}

run();
