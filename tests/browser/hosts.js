// What the tests serve the tutor from: a plain web host, and the real class server. Both are on loopback.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const TARGET = process.env.CARGO_TARGET_DIR ?? here("../../target");
export const WEB = process.env.CHESS_TUTOR_WEB ?? join(TARGET, "web");
const PROGRAM = process.env.CHESS_TUTOR_PROGRAM ?? join(TARGET, "debug/chess-tutor");
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "chess-tutor-"));
  test.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function command(folder, ...args) {
  const env = { ...process.env, CHESS_TUTOR_HOME: join(folder, ".home") };
  return execFileSync(PROGRAM, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe" });
}

export const assign = (folder, ...args) => command(folder, "assign", here("homework.toml"), ...args);

/** Serves files under a sub-path, and does nothing else: it compresses nothing, and knows few types. */
export async function staticHost(test) {
  const base = "/school/chess/";
  const host = { folder: WEB, asked: [], bytes: 0, isDown: false, withheld: /^$/ };
  const server = createServer((request, response) => {
    if (host.isDown) return request.socket.destroy();
    if (host.withheld.test(request.url)) return;
    host.asked.push(request.url);
    const file = request.url.slice(base.length).replace(/(^|\/)$/, "$1index.html");
    try {
      const body = readFileSync(join(host.folder, file));
      const headers = { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Content-Length": body.length };
      response.writeHead(200, { ...headers, "Cache-Control": "max-age=600" }).end(body);
      host.bytes += body.length;
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${base}` });
}

export async function classServer(test, folder, port = 0) {
  const args = ["serve", folder, "--listen", `127.0.0.1:${port}`, "--web", WEB, "--json"];
  const child = spawn(PROGRAM, args, { stdio: ["ignore", "pipe", "inherit"] });
  const exit = once(child, "exit");
  const stop = () => (child.kill("SIGKILL"), exit);
  test.after(stop);
  for await (const line of createInterface(child.stdout)) {
    const server = JSON.parse(line);
    return { ...server, port: new URL(server.address).port, stop };
  }
  throw new Error("the class server did not start");
}
