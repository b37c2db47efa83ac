// @ts-check
// What the page says while the tutor is not running.

/** @typedef {"no-webgl" | "no-wasm" | "no-download" | "crashed"} Trouble A section of the page. */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(Trouble | "loading")[]} */
const SECTIONS = ["loading", "no-webgl", "no-wasm", "no-download", "crashed"];

/** @param {Trouble | "loading"} section */
function show(section) {
  for (const id of SECTIONS) part(id).hidden = id !== section;
  part("splash").hidden = false;
  part("stalled").hidden = true;
  part("again").hidden = part("detail").hidden = section === "loading";
  // What the splash covers is not to be read out or pressed either.
  part("mirror").hidden = true;
}

/** @param {number} [share] From 0 to 1, if it is known. */
export function showProgress(share) {
  show("loading");
  if (share !== undefined) document.querySelector("progress")?.setAttribute("value", String(share));
}

export function hideSplash() {
  part("splash").hidden = true;
  part("mirror").hidden = false;
}

/**
 * @param {Trouble} trouble
 * @param {unknown} [detail] For whoever is asked for help.
 */
export function showTrouble(trouble, detail = "") {
  show(trouble);
  part("detail").textContent = String(detail);
  // Without the fragment, so that a link which breaks the tutor is not followed again.
  part("again").onclick = () => (trouble === "crashed" ? location.assign(location.pathname) : location.reload());
}
