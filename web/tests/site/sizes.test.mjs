// What a visitor downloads.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { root } from "./support.mjs";

const assets = join(root, "build/site/assets");

for (const [name, kilobytes] of Object.entries({ game: 450, studio: 700 })) {
  test(`${name}.wasm is at most ${kilobytes} kB gzipped`, () => {
    const file = readdirSync(assets).find((file) => new RegExp(`^${name}-.*\\.wasm$`).test(file));
    const size = gzipSync(readFileSync(join(assets, file))).length;
    assert.ok(size <= 1000 * kilobytes, `It has ${size} bytes.`);
  });
}
