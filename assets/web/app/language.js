// @ts-check
// Downloading a translation, and putting the page round the tutor into it.

import { downloadGzipped } from "./download.js";

/** Where the page remembers the language of the last visit, so that it has that before the tutor starts. */
const LAST_USED = "chess-tutor-language";

/** @type {Map<string, Promise<string | null>>} */
const packs = new Map();

/** @returns {string[]} */
export function preferredLanguages() {
  return [...navigator.languages];
}

/**
 * @param {string} tag
 * @returns {Promise<string | null>} Its files as one text. Null, if they did not come, and then it may be asked for again.
 */
export function fetchLanguage(tag) {
  const download = async () => {
    const pack = await downloadGzipped(`languages/${tag}.txt`).then((it) => it.text(), () => "").catch(() => "");
    // A network's log-in page is no translation.
    if (pack.startsWith("==> ")) return pack;
    packs.delete(tag);
    return null;
  };
  if (!packs.has(tag)) packs.set(tag, download());
  return packs.get(tag) ?? download();
}

/**
 * The tutor is now in this language.
 * @param {string} tag
 */
export function showLanguage(tag) {
  try {
    localStorage.setItem(LAST_USED, tag);
  } catch {
    // The tutor itself warns of storage that fails.
  }
  if (tag !== "en") navigator.serviceWorker?.ready.then((it) => it.active?.postMessage(tag));
  translatePage(tag);
}

/** Fetches the language that the tutor is likely to start in, and puts the page into it. */
export function translateLoadingPage() {
  let last = null;
  try {
    last = localStorage.getItem(LAST_USED);
  } catch {
    // The browser's own languages will do.
  }
  const known = ["en", ...(document.body.dataset.languages ?? "").split(" ")];
  const wanted = [location.hash.match(/[#&]lang=([\w-]+)/i)?.[1], last, ...navigator.languages];
  const tags = wanted.flatMap((tag) => (tag ? [tag, tag.toLowerCase().split("-")[0]] : []));
  return translatePage(tags.find((tag) => known.includes(tag)) ?? "en");
}

/** @param {string} tag */
async function translatePage(tag) {
  const pack = tag === "en" ? "" : await fetchLanguage(tag);
  if (pack === null) return;
  document.documentElement.lang = tag;
  for (const part of document.querySelectorAll("[data-say]")) {
    if (!(part instanceof HTMLElement)) continue;
    part.dataset.english ??= part.textContent ?? "";
    part.textContent = pack.match(new RegExp(`^page-${part.dataset.say} = (.*)$`, "m"))?.[1] ?? part.dataset.english;
  }
}
