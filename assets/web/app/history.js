// @ts-check
// The browser's history. Each entry holds the tutor's trail, which is all that it had open.

/** @typedef {{ fragment: string, trail?: string }} Arrival */

/** @type {Arrival | undefined} */
let arrival;
let isLeaving = false;

/** Has the tutor go to the entry that the browser is at. */
export function arrive() {
  isLeaving = false;
  arrival = { fragment: location.hash, trail: history.state?.trail };
}

export function watchHistory() {
  addEventListener("popstate", arrive);
  // eframe keeps every arrow key from the browser, even those of Back and Forward.
  const spare = (/** @type {KeyboardEvent} */ event) => {
    if ((event.altKey || event.metaKey) && event.target instanceof HTMLCanvasElement && event.key.startsWith("Arrow")) {
      event.stopPropagation();
    }
  };
  addEventListener("keydown", spare, { capture: true });
}

/**
 * Where the browser has gone since this was last asked, if anywhere.
 * @returns {Arrival | undefined}
 */
export function takeArrival() {
  const latest = arrival;
  arrival = undefined;
  return latest;
}

/** @typedef {(fragment: string, trail: string) => void} Write */

/** @type {Write} */
export const pushEntry = (fragment, trail) => write("pushState", fragment, { trail, followsOurs: true });

/** @type {Write} */
export const replaceEntry = (fragment, trail) => write("replaceState", fragment, { ...history.state, trail });

/**
 * Closing a page is the same as Back, unless that would leave the tutor.
 * @type {Write}
 */
export function leaveEntry(fragment, trail) {
  if (!history.state?.followsOurs) return replaceEntry(fragment, trail);
  isLeaving = true;
  history.back();
}

/** @type {(how: "pushState" | "replaceState", fragment: string, state: object) => void} */
function write(how, fragment, state) {
  try {
    if (!isLeaving) history[how](state, "", `#${fragment}`);
  } catch {
    // Browsers refuse an entry that is very long or comes too soon after others. The tutor works without it.
  }
}
