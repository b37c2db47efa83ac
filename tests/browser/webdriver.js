// Firefox and WebKit as the system installs them. Playwright drives only builds of its own, so this speaks WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { TARGET } from "./hosts.js";
import { eventually } from "./pupil.js";

/** Starts a program with a new home folder, which `prepare` may fill, and gives that folder. */
function launch(test, program, args, prepare = () => {}) {
  const home = mkdtempSync(join(tmpdir(), "chess-tutor-browser-"));
  prepare(home);
  const child = spawn(program, args(home), { detached: true, stdio: "ignore", env: { ...process.env, HOME: home } });
  const exit = once(child, "exit");
  test.after(async () => {
    process.kill(-child.pid, "SIGKILL");
    await exit;
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  return home;
}

/** Firefox takes WebDriver's commands on a socket, each as `LENGTH:JSON`, and so needs no driver program. */
export async function firefox(test) {
  const settings = { "marionette.port": 0, "webgl.force-enabled": true, "network.dns.forceResolve": "127.0.0.1", "network.proxy.type": 0 };
  const lines = Object.entries(settings).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`);
  const args = (home) => ["--marionette", "--no-remote", "--profile", home, "about:blank"];
  const home = launch(test, process.env.FIREFOX ?? "firefox-esr", args, (it) => writeFileSync(join(it, "user.js"), lines.join("")));
  const port = await eventually(() => Promise.resolve().then(() => readFileSync(join(home, "MarionetteActivePort"), "utf8")).catch(() => ""));
  const socket = connect(Number(port), "127.0.0.1").on("error", () => {});
  const [chunks, messages] = [socket[Symbol.asyncIterator](), { unread: Buffer.alloc(0), sent: 0 }];
  async function receive() {
    for (;;) {
      const start = messages.unread.indexOf(":") + 1;
      const end = start + Number(messages.unread.subarray(0, start - 1));
      if (start > 0 && messages.unread.length >= end) {
        const message = JSON.parse(messages.unread.subarray(start, end));
        messages.unread = messages.unread.subarray(end);
        return message;
      }
      messages.unread = Buffer.concat([messages.unread, (await chunks.next()).value]);
    }
  }
  async function send({ name }, parameters = {}) {
    const json = JSON.stringify([0, ++messages.sent, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, answer] = await receive();
    if (error) throw new Error(`${name}: ${error.message}`);
    return answer?.value;
  }
  await receive();
  await send({ name: "NewSession" });
  return new DrivenPupil("firefox", send);
}

/** Safari's engine, in its port for Linux. */
export async function webkit(test) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  launch(test, "WebKitWebDriver", () => [`--port=${port}`]);
  let address = `http://127.0.0.1:${port}/session`;
  async function send({ path, method = "POST" }, parameters = {}) {
    const reply = await fetch(address + path, { method, body: method === "POST" ? JSON.stringify(parameters) : undefined });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.message}`);
    return value;
  }
  await eventually(() => fetch(`http://127.0.0.1:${port}/status`).catch(() => false));
  address += `/${(await send({ path: "" }, { capabilities: {} })).sessionId}`;
  return new DrivenPupil("webkit", send);
}

/** Each command by its name in Firefox, and by its path in the standard. */
const NAVIGATE = { name: "Navigate", path: "/url" };
const REFRESH = { name: "Refresh", path: "/refresh" };
const EXECUTE = { name: "ExecuteScript", path: "/execute/sync" };
const ACT = { name: "PerformActions", path: "/actions" };
const SCREENSHOT = { name: "TakeScreenshot", path: "/screenshot", method: "GET" };

/** The part of `Pupil` that a short journey needs. */
class DrivenPupil {
  constructor(engine, send) {
    Object.assign(this, { engine, send });
  }

  goto(url) {
    return this.send(NAVIGATE, { url });
  }

  reload() {
    return this.send(REFRESH);
  }

  evaluate(work, ...args) {
    return this.send(EXECUTE, { script: `return (${work})(...arguments)`, args });
  }

  text() {
    return this.evaluate(() => {
      const all = document.querySelectorAll("#mirror:not([hidden]) > *, #splash:not([hidden]) > :not([hidden])");
      return [...all].map((it) => it.textContent).join("\n");
    });
  }

  sees(words) {
    return eventually(async () => (await this.text()).includes(words), async () => `“${words}” in:\n${await this.text()}`);
  }

  async press(label) {
    const find = (label) => {
      const controls = document.querySelectorAll("#mirror[aria-busy=false] > :is([role=button], [role=textbox]):not([aria-disabled])");
      const box = [...controls].find((it) => (it.getAttribute("aria-label") ?? it.textContent).startsWith(label))?.getBoundingClientRect();
      return box && { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) };
    };
    // A window that has only just opened may still change its size, and the board with it.
    const steadyPlace = async () => {
      const before = await this.evaluate(find, label);
      await this.#frames();
      const after = await this.evaluate(find, label);
      return before?.x === after?.x && before?.y === after?.y && after;
    };
    const place = await eventually(steadyPlace, async () => `“${label}” in:\n${await this.text()}`);
    const actions = [{ type: "pointerMove", ...place }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
    await this.send(ACT, { actions: [{ type: "pointer", id: "mouse", actions }] });
    await this.#frames();
  }

  async #frames() {
    for (let frames = 0; frames < 3; frames++) await this.evaluate(() => new Promise(requestAnimationFrame));
  }

  async tap(from, to) {
    await this.press(`${from}, `);
    await this.press(`${to}, `);
  }

  async type(label, text) {
    await this.press(label);
    await eventually(() => this.evaluate(() => document.activeElement.tagName === "INPUT"));
    const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
    await this.send(ACT, { actions: [{ type: "key", id: "keyboard", actions }] });
    await this.sees(text);
  }

  async screenshot(name) {
    mkdirSync(join(TARGET, "screenshots"), { recursive: true });
    writeFileSync(join(TARGET, "screenshots", `${this.engine}-${name}.png`), await this.send(SCREENSHOT), "base64");
  }
}
