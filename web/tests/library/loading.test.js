import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { init, Level, version } from "tercet";

test("the engine says when it is not loaded, and a failed load can be tried again", async () => {
  assert.throws(() => new Level("{}"), /await init\(\)/);
  await assert.rejects(init(new URL("missing.wasm", import.meta.url)), /Cannot load .*missing/);
  await assert.rejects(init(Buffer.from("<!doctype html>")), /Cannot load tercet.wasm/);
  const bytes = readFileSync(new URL(import.meta.resolve("tercet/tercet.wasm")));
  await Promise.all([init(new WebAssembly.Module(bytes)), init()]);
  assert.match(version(), /^\d+\.\d+\.\d+$/);
});
