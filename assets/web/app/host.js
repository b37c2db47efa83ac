// @ts-check
// What the tutor asks of the browser. A worker loads this too, so nothing here touches the page until it is called.

import { showTrouble } from "./splash.js";

export { fetchFont } from "./download.js";
export { leaveEntry, pushEntry, replaceEntry, takeArrival } from "./history.js";
export { fetchLanguage, preferredLanguages, showLanguage } from "./language.js";
export { mirror, onActivation } from "./mirror.js";
export { playSound } from "./sound.js";
export { hasVoice, say, stopSpeaking } from "./voice.js";
export { askWorker } from "./workers.js";

/** A post that has had no answer for so many milliseconds is given up, to be tried again. */
const PATIENCE = 15_000;
/** A little over the tutor's limit for a file, so that it is the tutor that says so. */
const MAX_BYTES = 128_000_001;

/**
 * @param {string} route
 * @param {string} json
 * @returns {Promise<{ status: number, body: string } | null>} Null, if nothing answers.
 */
export async function post(route, json) {
  const timer = new AbortController();
  setTimeout(() => timer.abort(), PATIENCE);
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(route, { method: "POST", headers, body: json, signal: timer.signal });
    return { status: response.status, body: await response.text() };
  } catch {
    return null;
  }
}

/**
 * @param {boolean} multiple
 * @returns {Promise<{ name: string, bytes: Uint8Array }[]>} Those of the files that could be read.
 */
export async function pickFiles(multiple) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple, hidden: true });
  // Safari on an iPad may throw away one that is not in the page, before a file has been picked.
  document.body.append(input);
  await new Promise((resolve) => {
    input.onchange = input.oncancel = resolve;
    input.click();
  });
  input.remove();
  const read = async (/** @type {File} */ file) => {
    const bytes = await file.slice(0, MAX_BYTES).arrayBuffer().catch(() => undefined);
    return bytes ? [{ name: file.name, bytes: new Uint8Array(bytes) }] : [];
  };
  return (await Promise.all([...(input.files ?? [])].map(read))).flat();
}

/** @returns {string} The address of the pupils' page. The teacher's is in a folder under it. */
export function pupilsSite() {
  return new URL(document.documentElement.dataset.for === "teacher" ? "../" : "./", location.href).href;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  // With any other type, some browsers add an extension of their own.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Over plain HTTP there is no `navigator.clipboard`, but copying a selection still works.
 * @param {string} text
 */
export function copyText(text) {
  // Later, since moving the focus would call into the tutor while it is still drawing.
  const bySelection = () => setTimeout(() => {
    const focused = document.activeElement;
    const box = Object.assign(document.createElement("textarea"), { value: text, className: "out-of-sight" });
    box.readOnly = true;
    document.body.append(box);
    box.select();
    const isCopied = document.execCommand("copy");
    box.remove();
    if (focused instanceof HTMLElement) focused.focus();
    if (!isCopied) prompt("Copy this text:", text);
  });
  if (navigator.clipboard) navigator.clipboard.writeText(text).catch(bySelection);
  else bySelection();
}

/**
 * Where the clipboard is withheld, the browser's own text box can still be pasted into.
 * @returns {Promise<string | null>}
 */
export async function pasteText() {
  const text = await navigator.clipboard?.readText?.().catch(() => "");
  return text || prompt("Paste here:");
}

/** @param {string} message */
export function crashed(message) {
  showTrouble("crashed", message);
}
