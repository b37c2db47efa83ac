// @ts-check
// What the page says while the tutor is not running.

/** @typedef {"no-webgl" | "no-wasm" | "no-download" | "crashed"} Trouble A section of the page. */

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  document.querySelector("progress")?.setAttribute("value", String(share));
}

export function hideSplash() {
  part("splash").hidden = true;
}

/**
 * @param {Trouble} trouble
 * @param {unknown} [detail] For whoever is asked for help.
 */
export function showTrouble(trouble, detail = "") {
  part("loading").hidden = true;
  for (const id of ["splash", trouble, "again"]) part(id).hidden = false;
  part("detail").textContent = String(detail);
  // Without the fragment, so that a link which breaks the tutor is not followed again.
  part("again").onclick = () => (trouble === "crashed" ? location.assign(location.pathname) : location.reload());
}
