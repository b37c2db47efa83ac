// @ts-check
// Loads the tutor and starts it.

import init, { start } from "./chess-tutor.js";
import { openDatabase } from "./database.js";
import { watchHistory } from "./history.js";
import { hideSplash, showProgress, showTrouble } from "./splash.js";
import { hireWorkers } from "./workers.js";

const hasClass = document.documentElement.dataset.host === "class";
const isForTeacher = document.documentElement.dataset.for === "teacher";
// Unpacking here keeps the download small on hosts that compress nothing.
const wasm = new URL("DecompressionStream" in self ? "chess-tutor.wasm.gz" : "chess-tutor.wasm", import.meta.url);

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
  const response = await fetch(wasm);
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${wasm.pathname}`);
  const reader = response.body.getReader();
  const length = Number(response.headers.get("Content-Length") ?? document.body.dataset.wasmBytes);
  const pieces = [];
  let received = 0;
  for (let piece; (piece = (await reader.read()).value); ) {
    pieces.push(piece);
    showProgress((received += piece.length) / length);
  }
  const file = new Blob(pieces);
  // Some hosts send a .gz file as an encoding, and then the browser has unpacked it already.
  const isPacked = pieces[0][0] === 0x1f;
  return new Response(isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file).arrayBuffer();
}

async function run() {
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
