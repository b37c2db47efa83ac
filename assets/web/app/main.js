// @ts-check
// Loads the tutor and starts it.

import init, { start } from "./chess-tutor.js";
import { openDatabase } from "./database.js";
import { downloadPacked } from "./download.js";
import { watchHistory } from "./history.js";
import { translateLoadingPage } from "./language.js";
import { hideSplash, showProgress, showTrouble } from "./splash.js";
import { hireWorkers } from "./workers.js";

const hasClass = document.documentElement.dataset.host === "class";
const isForTeacher = document.documentElement.dataset.for === "teacher";

/** @returns {boolean} */
function hasWebGl() {
  const canvas = document.createElement("canvas");
  return Boolean(canvas.getContext("webgl2") ?? canvas.getContext("webgl"));
}

/**
 * eframe sizes the canvas by this measure. Where Chromium emulates a dense screen, it leaves the density out of it, and
 * everything would be drawn too large.
 */
function correctDevicePixels() {
  const [entry, name] = [self.ResizeObserverEntry?.prototype ?? {}, "devicePixelContentBoxSize"];
  const measure = Object.getOwnPropertyDescriptor(entry, name)?.get;
  /** @this {ResizeObserverEntry} */
  function get() {
    const [inlineSize, blockSize] = [this.contentRect.width, this.contentRect.height].map((it) => it * devicePixelRatio);
    const measured = measure?.call(this);
    if (Math.abs(measured[0].inlineSize - inlineSize) < 2) return measured;
    return [Object.setPrototypeOf({ inlineSize, blockSize }, ResizeObserverSize.prototype)];
  }
  if (measure) Object.defineProperty(entry, name, { get });
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const usualLength = Number(document.body.dataset.wasmBytes);
  const file = await downloadPacked("chess-tutor.wasm", (received, length) => showProgress(received / (length || usualLength)));
  return file.arrayBuffer();
}

async function run() {
  translateLoadingPage();
  if (!("WebAssembly" in self)) return showTrouble("no-wasm");
  if (!hasWebGl()) return showTrouble("no-webgl");
  /** @type {import("./splash.js").Trouble} */
  let trouble = "no-download";
  try {
    const bytes = await download();
    trouble = "no-wasm";
    const module = await WebAssembly.compile(bytes);
    hireWorkers(module);
    await init({ module_or_path: module });
    trouble = "no-webgl";
    if (hasClass && !location.hash) history.replaceState(null, "", "#class");
    if (isForTeacher && !location.hash) history.replaceState(null, "", "#teach");
    if (isForTeacher) await openDatabase();
    watchHistory();
    correctDevicePixels();
    await start(/** @type {HTMLCanvasElement} */ (document.getElementById("tutor")), hasClass);
  } catch (error) {
    return showTrouble(trouble, error);
  }
  hideSplash();
  // Browsers offer no service worker over plain HTTP. A class server is no use offline anyway.
  if (!hasClass) navigator.serviceWorker?.register("sw.js").catch(() => {});
}

run();
