// What wasm-bindgen makes of `src/unpacker.rs`.

export default function init(options: { module_or_path: ArrayBuffer }): Promise<unknown>;
export class Unpacker {
  static start(): Unpacker;
  write(packed: Uint8Array): Uint8Array<ArrayBuffer>;
  finish(): Uint8Array<ArrayBuffer>;
}
