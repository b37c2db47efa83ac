// @ts-check
// Keeps a page of the class server up to date, and leaves the reader where they were.

const PAUSE = 2000;
const PATIENCE = 30000;
let tag = "";

// The teacher stays with the report that they were first shown.
const address = document.querySelector("nav")?.dataset.address;
if (address) history.replaceState(null, "", address);

/** @param {string} html */
function show(html) {
  const fresh = new DOMParser().parseFromString(html, "text/html");
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const allDetails = () => [...document.querySelectorAll("details")];
  const { scrollX, scrollY } = window;
  const across = all(".grid").map((grid) => grid.scrollLeft);
  const open = allDetails().map((details) => details.open);
  const focus = all("a, summary, button").findIndex((it) => it === document.activeElement);

  const main = fresh.querySelector("main");
  if (!main) throw new Error("this is not a page of the class server");
  document.title = fresh.title;
  document.querySelector("main")?.replaceChildren(...main.childNodes);

  allDetails().forEach((details, index) => (details.open = open[index] ?? true));
  all(".grid").forEach((grid, index) => (grid.scrollLeft = across[index] ?? 0));
  all("a, summary, button")[focus]?.focus({ preventScroll: true });
  window.scrollTo(scrollX, scrollY);
}

async function refresh() {
  let isLive = false;
  try {
    /** @type {HeadersInit} */
    const headers = tag ? { "If-None-Match": tag } : {};
    const reply = await fetch(location.href, { headers, signal: AbortSignal.timeout?.(PATIENCE) });
    if (reply.ok) {
      show(await reply.text());
      tag = reply.headers.get("ETag") ?? "";
    }
    isLive = reply.ok || reply.status === 304;
  } catch {
    // The page says that it is out of date, and tries again.
  }
  document.body.classList.toggle("is-lost", !isLive);
  setTimeout(refresh, PAUSE);
}

setTimeout(refresh, PAUSE);
