// The versions of links and drafts, tried on a made-up format in which `notes` came with version 2.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import typescript from "typescript";

// Node.js 20 runs no TypeScript.
const source = readFileSync(new URL("../../studio/io/versions.ts", import.meta.url), "utf8");
const script = typescript.transpile(source, { target: "es2022", module: "es2022" });
const { holds, isNewer, lowestVersion } = await import(
  `data:text/javascript,${encodeURIComponent(script)}`
);

const versions = { text: 1, notes: 2 };

test("the version written is the lowest that has every part", () => {
  assert.equal(lowestVersion(versions, ["text"]), 1);
  assert.equal(lowestVersion(versions, ["text", "notes"]), 2);
});

test("every version up to the newest is read, unless a part needs a later one", () => {
  const read = (parts) => [0, 1, 1.5, "2", 2, 3].filter((stated) => holds(versions, stated, parts));
  assert.deepEqual(read(["text"]), [1, 2]);
  assert.deepEqual(read(["text", "notes"]), [2]);
  assert.deepEqual([isNewer(versions, 2), isNewer(versions, 3)], [false, true]);
});
