// A pupil's hands and eyes. Controls are found by role and name, as a screen reader finds them, and are
// worked with real mouse, touch and key events.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { chromium } from "playwright-core";

import { TARGET, staticHost } from "./hosts.js";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true, isMobile: true };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

/** Browsers trust 127.0.0.1 as they do HTTPS. Under this name it is plain HTTP, as on a school's network. */
export const PLAIN_HTTP_HOST = "teacher.test";
const PATIENCE = 60_000;

export async function launch(test, ...args) {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const names = `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`;
  const browser = await chromium.launch({ executablePath, args: [names, "--no-proxy-server", ...args] });
  test.after(() => browser.close());
  return browser;
}

/** Tries `look` until it gives something, and gives that. */
export async function eventually(look, complaint = () => String(look)) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(50)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${await complaint()}`);
}

export class Pupil {
  static async on(test, device, browser) {
    const context = await (browser ?? (await launch(test))).newContext(device);
    context.setDefaultTimeout(PATIENCE);
    return new Pupil(await context.newPage(), device);
  }

  constructor(page, device) {
    Object.assign(this, { page, device, context: page.context(), hosts: new Set(), errors: [] });
    this.context.on("request", (request) => this.hosts.add(new URL(request.url()).host));
    page.on("pageerror", (error) => this.errors.push(error.message));
  }

  async inAnotherTab() {
    return new Pupil(await this.context.newPage(), this.device);
  }

  /** All that a screen reader can read, a widget to a line. */
  text() {
    const lines = (all) => all.map((it) => [it.ariaLabel, it.textContent].filter(Boolean).join(": ")).join("\n");
    return this.page.locator("#mirror:not([hidden]) > *").evaluateAll(lines).catch(() => "");
  }

  /** The enabled controls whose names start with `label`, unless the page is too new to take a press. */
  #controls(label) {
    const name = new RegExp(`^${label.replace(/[.*+?^${}()|[\]\\/]/g, "\\$&")}`);
    const mirror = this.page.locator("#mirror[aria-busy=false]");
    return ["button", "checkbox", "textbox"]
      .map((role) => mirror.getByRole(role, { name, disabled: false }))
      .reduce((one, other) => one.or(other));
  }

  async #wait(look, what) {
    return eventually(look, async () => `${what} in:\n${await this.text()}\n${this.errors.join("\n")}`);
  }

  sees(words) {
    return this.#wait(async () => (await this.text()).includes(words), `“${words}”`);
  }

  doesNotSee(words) {
    return this.#wait(async () => !(await this.text()).includes(words), `the end of “${words}”`);
  }

  isAt(fragment) {
    return eventually(() => new URL(this.page.url()).hash.startsWith(fragment), () => `${fragment} at ${this.page.url()}`);
  }

  async #frames(count) {
    // A press may lead to another page, which ends the wait.
    const frame = () => this.page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});
    for (let left = count; left > 0; left--) await frame();
  }

  /** The middle of the control whose label is, or starts with, `label`, once it stands still in view. */
  async #reach(label) {
    // A tab that is covered gets one frame a second.
    await this.page.bringToFront();
    let last;
    const look = async () => {
      await this.#frames(2);
      const measure = (all) => all.map((it) => ({ name: it.ariaLabel ?? it.textContent, ...it.getBoundingClientRect().toJSON() }));
      const found = await this.#controls(label).evaluateAll(measure).catch(() => []);
      const widget = found.find((it) => it.name === label) ?? found[0];
      if (!widget) return undefined;
      const [before, place] = [last, { x: (widget.left + widget.right) / 2, y: (widget.top + widget.bottom) / 2 }];
      const { height } = this.page.viewportSize();
      last = place;
      if (place.y < 0 || place.y > height - 8) await this.scroll(place.x, place.y - height / 2);
      else if (before?.x === place.x && before.y === place.y) return place;
    };
    return this.#wait(look, `a control “${label}”`);
  }

  async scroll(x, by) {
    await this.page.mouse.move(x, this.page.viewportSize().height * 0.8);
    await this.page.mouse.wheel(0, by);
    await pause(300);
  }

  async press(label) {
    const { x, y } = await this.#reach(label);
    await (this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.#frames(3);
  }

  /** As a screen reader does: with no pointer, wherever the control is. */
  async activate(label) {
    await this.#controls(label).first().dispatchEvent("click");
    await this.#frames(3);
  }

  /** Moves a piece with two taps or clicks. */
  async tap(from, to) {
    await this.press(`${from}, `);
    await this.press(`${to}, `);
  }

  /** A finger may first `rest` on the piece for so many milliseconds, and its touch may have another `ending`. */
  async drag(from, to, { rest = 0, ending = "touchEnd" } = {}) {
    const [start, end] = [await this.#reach(`${from}, `), await this.#reach(`${to}, `)];
    const half = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const { mouse } = this.page;
    this.screen ??= await this.context.newCDPSession(this.page);
    const touch = (type, ...touchPoints) => () => this.screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const move = ({ x, y }) => () => mouse.move(x, y);
    const steps = this.device.hasTouch
      ? [touch("touchStart", start), () => pause(rest), touch("touchMove", half), touch("touchMove", end), touch(ending)]
      : [move(start), () => mouse.down(), move(half), move(end), () => mouse.up()];
    for (const step of steps) {
      await step();
      await this.#frames(2);
    }
  }

  /** A tablet's keyboard sends no keys: it comes up for a focused input element, and inserts text there. */
  async type(label, text) {
    await this.press(label);
    await eventually(() => this.page.evaluate(() => document.activeElement.tagName === "INPUT"));
    await (this.device.hasTouch ? this.page.keyboard.insertText(text) : this.page.keyboard.type(text));
    await this.sees(text);
  }

  async download(label) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(label)]);
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()), mimeType: "text/plain" };
  }

  async upload(label, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(label)]);
    await chooser.setFiles(file);
  }

  /** Drops files on the page, all at once. */
  async drop(files) {
    await this.page.bringToFront();
    await this.page.evaluate((texts) => {
      const dataTransfer = new DataTransfer();
      texts.forEach(([name, text]) => dataTransfer.items.add(new File([text], name)));
      document.getElementById("tutor").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, files.map(({ name, buffer }) => [name, buffer.toString()]));
  }

  async screenshot(name) {
    const { width, height } = this.page.viewportSize();
    await pause(400);
    await this.page.screenshot({ path: join(TARGET, "screenshots", `${width}x${height}-${name}.png`) });
  }

  /** Checks that nothing was asked of any host but that of `url`, and that no script failed. */
  keptTo(url) {
    assert.deepEqual([...this.hosts].filter(Boolean), [new URL(url).host]);
    assert.deepEqual(this.errors, []);
  }
}

/** The tutor on a plain web host. `prepare` gets the browser's context first. */
export async function open(test, device, fragment, prepare = async () => {}) {
  const [host, pupil] = [await staticHost(test), await Pupil.on(test, device)];
  await prepare(pupil.context);
  await pupil.page.goto(host.url + fragment);
  return [pupil, host];
}
