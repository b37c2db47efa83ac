// @ts-check
// Fetching the large files. They are kept packed, so that they are small on hosts that compress nothing.

import initUnpacker, { Unpacker } from "./unpacker.js";

/** A download is given up when nothing has come for so many milliseconds. */
const MAX_SILENCE = 30_000;
/** The pause after a failure, in milliseconds. It doubles each time, up to the longest. */
const FIRST_PAUSE = 1000;
const LONGEST_PAUSE = 60_000;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/**
 * @param {string} name A file beside this one.
 * @returns {AsyncGenerator<Bytes>}
 */
async function* piecesOf(name) {
  const [url, stopper] = [new URL(name, import.meta.url), new AbortController()];
  const startTimer = () => setTimeout(() => stopper.abort(), MAX_SILENCE);
  let timer = startTimer();
  try {
    const response = await fetch(url, { signal: stopper.signal });
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${url.pathname}`);
    const reader = response.body.getReader();
    for (let piece; (piece = (await reader.read()).value); timer = startTimer()) {
      clearTimeout(timer);
      yield piece;
    }
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} name A file beside this one, without its `.gz`.
 * @returns {Promise<Response>}
 */
export async function downloadGzipped(name) {
  const pieces = [];
  for await (const piece of piecesOf("DecompressionStream" in self ? `${name}.gz` : name)) pieces.push(piece);
  const file = new Blob(pieces);
  // Some hosts send a .gz file as an encoding, and then the browser has unpacked it already.
  const isPacked = pieces[0][0] === 0x1f;
  return new Response(isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file);
}

/**
 * The tutor itself, which is packed more tightly than a browser can unpack by itself.
 * @param {(received: number) => void} onProgress
 * @returns {Promise<ArrayBuffer>}
 */
export async function downloadProgram(onProgress) {
  await initUnpacker({ module_or_path: await (await downloadGzipped("unpacker.wasm")).arrayBuffer() });
  const [unpacker, pieces] = [Unpacker.start(), /** @type {Bytes[]} */ ([])];
  let received = 0;
  for await (const piece of piecesOf("chess-tutor.wasm.lzma")) {
    pieces.push(unpacker.write(piece));
    onProgress((received += piece.length));
  }
  return new Blob([...pieces, unpacker.finish()]).arrayBuffer();
}

/**
 * Tries again after each failure: after a pause, or as soon as the network is back.
 * @template T
 * @param {() => Promise<T>} attempt
 * @param {(error: unknown) => void} [onFailure]
 * @returns {Promise<T>}
 */
export async function untilItComes(attempt, onFailure = () => {}) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      return await attempt();
    } catch (error) {
      onFailure(error);
    }
    await new Promise((resolve) => {
      setTimeout(resolve, pause);
      addEventListener("online", resolve, { once: true });
    });
  }
}

/**
 * @param {string} name
 * @returns {Promise<Uint8Array>}
 */
export function fetchFont(name) {
  return untilItComes(async () => {
    const file = await (await downloadGzipped(`${name}.ttf`)).arrayBuffer();
    // A network's log-in page is no font.
    if (new DataView(file).getUint32(0) !== 0x10000) throw new Error(`${name}.ttf is no font`);
    return new Uint8Array(file);
  });
}
