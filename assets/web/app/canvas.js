// @ts-check
// Keeps the tutor on a canvas that can be drawn on. A tablet takes the graphics of a hidden page away.

import { start } from "./chess-tutor.js";
import { arrive } from "./history.js";
import { hideSplash, showProgress, showTrouble } from "./splash.js";

/** After so many failures and early losses in a row, the browser is taken to have no graphics to give. */
const MAX_TRIES = 4;
/** In milliseconds: the pause before another try, and the age at which a loss is no longer early. */
const PAUSE = 1000;
const SETTLED = 10_000;

/** @returns {boolean} */
export function hasWebGl() {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
  // A page may have only a few.
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return Boolean(context);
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

/** @type {(target: EventTarget, event: string) => Promise<unknown>} */
const next = (target, event) => new Promise((resolve) => target.addEventListener(event, resolve, { once: true }));

/**
 * Starts the tutor, and again at the same place whenever its canvas is lost. That needs no network.
 * @param {boolean} hasClass
 * @param {() => void} onStart
 */
export async function keepDrawing(hasClass, onStart) {
  correctDevicePixels();
  let canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("tutor"));
  /** @type {unknown} */
  let failure;
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const [began, lost] = [performance.now(), next(canvas, "webglcontextlost")];
    try {
      arrive();
      await start(canvas, hasClass);
      hideSplash();
      onStart();
      await lost;
      if (performance.now() - began > SETTLED) tries = 0;
    } catch (error) {
      failure = error;
    }
    // With the old canvas go its listeners, so no tap plays a move that cannot be seen.
    showProgress();
    const fresh = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
    fresh.removeAttribute("aria-activedescendant");
    canvas.replaceWith((canvas = fresh));
    if (document.hidden) await next(document, "visibilitychange");
    await new Promise((resolve) => setTimeout(resolve, tries * PAUSE));
  }
  showTrouble("no-webgl", failure);
}
