// Calls studio.wasm without a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./support.mjs";

const module = new WebAssembly.Module(readFileSync(join(root, "build/wasm/bin/studio.wasm")));
const unused = new Proxy({}, { get: () => () => assert.fail("Edits call no import.") });
const { exports } = new WebAssembly.Instance(module, {
  wasi_snapshot_preview1: unused,
  studio: unused,
  tercet: unused,
});
exports._initialize();

export function call(name, text) {
  const memory = () => Buffer.from(exports.memory.buffer);
  const word = (address) => memory().readUInt32LE(address);
  const size = Buffer.byteLength(text);
  const place = exports.malloc(4 + size);
  memory().write(text, place + 4);
  const error = exports[name](place + 4, size, place);
  const start = word(error || word(place));
  if (error) throw new Error(memory().toString("utf8", start, memory().indexOf(0, start)));
  return memory().subarray(start, start + word(word(place) + 4));
}
