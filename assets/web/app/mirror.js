// @ts-check
// What is on the canvas, as unseen elements that a screen reader can read and activate.
//
// The canvas keeps the browser's focus and takes the keys. It points at the element that has the tutor's focus.

/**
 * As `src/app/browser/accessibility.rs` writes it.
 * @typedef {object} Widget
 * @property {string} id
 * @property {"application" | "button" | "checkbox" | "heading" | "img" | "paragraph" | "textbox"} role
 * @property {string} name
 * @property {string | null} value
 * @property {string | null} description
 * @property {number | null} level
 * @property {boolean | null} isChosen
 * @property {boolean} isDisabled
 * @property {boolean} isLive
 * @property {boolean} hasFocus
 * @property {[number, number, number, number]} place
 */

/** What is announced stays in the page for so many milliseconds. */
const ANNOUNCEMENT_LIFE = 5000;
/** ARIA does not name these by their text. */
const LABELLED = ["application", "img", "textbox"];

/** @type {Map<string, { element: HTMLElement, name: string }>} */
let shown = new Map();

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @returns {HTMLElement | null} eframe's unseen box, which takes the browser's focus while text is typed. */
const typingBox = () => document.querySelector("#tutor + input");

/**
 * @param {string} json The widgets, in reading order.
 * @param {boolean} isBusy Whether the page is so new that it takes no taps.
 */
export function mirror(json, isBusy) {
  /** @type {Widget[]} */
  const widgets = JSON.parse(json);
  const [root, before] = [part("mirror"), shown];
  // An element is kept for as long as its widget, or a screen reader would lose its place.
  const elementOf = (/** @type {string} */ id) => before.get(id)?.element ?? document.createElement("div");
  shown = new Map(widgets.map(({ id, name }) => [id, { element: elementOf(id), name }]));
  for (const [id, { element }] of before) if (!shown.has(id)) element.remove();

  let [next, lastLevel] = [root.firstElementChild, 1];
  for (const widget of widgets) {
    const element = /** @type {HTMLElement} */ (shown.get(widget.id)?.element);
    // The page's own title is the first level, and none may be skipped.
    if (widget.role === "heading") widget.level = lastLevel = Math.min((widget.level ?? 1) + 1, lastLevel + 1);
    fill(element, widget);
    if (element === next) next = element.nextElementSibling;
    else root.insertBefore(element, next);
  }
  pointAt(widgets.find((it) => it.hasFocus));
  announce(widgets.filter(({ id, name, isLive }) => isLive && before.get(id)?.name !== name));
  set(root, "aria-busy", isBusy);
}

/**
 * @param {HTMLElement} element
 * @param {Widget} widget
 */
function fill(element, { id, role, name, value, description, level, isChosen, isDisabled, place }) {
  const isLabelled = LABELLED.includes(role);
  const isControl = ["button", "checkbox", "textbox"].includes(role);
  const text = isLabelled ? (value ?? "") : name;
  if (element.textContent !== text) element.textContent = text;
  set(element, "id", `widget-${id}`);
  set(element, "role", role);
  set(element, "aria-label", isLabelled ? name : null);
  set(element, "aria-description", description);
  set(element, "aria-level", role === "heading" ? level : null);
  set(element, "aria-pressed", role === "button" ? isChosen : null);
  set(element, "aria-checked", role === "checkbox" ? Boolean(isChosen) : null);
  set(element, "aria-disabled", isControl && isDisabled ? true : null);
  const [left, top, width, height] = place.map((it) => `${it}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * Setting what is already so would have some screen readers speak again.
 * @param {Element} element
 * @param {string} attribute
 * @param {string | number | boolean | null} value Null removes it.
 */
function set(element, attribute, value) {
  if (value === null) element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== String(value)) element.setAttribute(attribute, String(value));
}

/** @param {Widget | undefined} focused */
function pointAt(focused) {
  const [id, box] = [focused ? `widget-${focused.id}` : null, typingBox()];
  set(part("tutor"), "aria-activedescendant", id);
  if (!box) return;
  set(box, "aria-controls", "mirror");
  set(box, "aria-activedescendant", id);
  set(box, "aria-label", focused?.role === "textbox" ? focused.name : document.title);
}

/**
 * A live region is heard only if it was there before its words, so there is one for all.
 * @param {Widget[]} news
 */
function announce(news) {
  if (news.length === 0) return;
  const said = document.createElement("div");
  said.append(...news.map(({ name }) => Object.assign(document.createElement("p"), { textContent: name })));
  part("announcer").append(said);
  setTimeout(() => said.remove(), ANNOUNCEMENT_LIFE);
}

/** @param {(id: string, isATextBox: boolean) => void} listener It takes the place of the last. */
export function onActivation(listener) {
  part("mirror").onclick = ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const isATextBox = target.getAttribute("role") === "textbox";
    // A tablet shows its keyboard only for a focus that moves during a gesture.
    (isATextBox ? typingBox() : part("tutor"))?.focus({ preventScroll: true });
    listener(target.id.slice("widget-".length), isATextBox);
  };
}
