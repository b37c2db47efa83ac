// @ts-check
// Fetching the large files, which are kept gzipped so that they are small on hosts that compress nothing.

/**
 * @param {string} name A file beside this one, without its `.gz`.
 * @param {(received: number, length: number) => void} [onProgress] The length is 0 if the host does not say it.
 * @returns {Promise<Response>}
 */
export async function downloadPacked(name, onProgress = () => {}) {
  const url = new URL("DecompressionStream" in self ? `${name}.gz` : name, import.meta.url);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${response.status} for ${url.pathname}`);
  const reader = response.body.getReader();
  const pieces = [];
  let received = 0;
  for (let piece; (piece = (await reader.read()).value); ) {
    pieces.push(piece);
    onProgress((received += piece.length), Number(response.headers.get("Content-Length")));
  }
  const file = new Blob(pieces);
  // Some hosts send a .gz file as an encoding, and then the browser has unpacked it already.
  const isPacked = pieces[0][0] === 0x1f;
  return new Response(isPacked ? file.stream().pipeThrough(new DecompressionStream("gzip")) : file);
}
