// The links and drafts that designers already have. See tests/stored/README.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { inflateSync } from "node:zlib";
import { Designer, storing } from "./studio-support.mjs";
import { root, useSite } from "./support.mjs";

const visit = useSite();

const stored = (name, version = 1) =>
  readFileSync(join(root, `tests/stored/v${version}/studio`, name), "utf8").trim();
const unpacked = (link) => inflateSync(Buffer.from(link.split(".")[1], "base64url"));

test("the links of version 1 open whole", async (t) => {
  const [level, replay] = ["level-link.txt", "replay-link.txt"].map((name) => stored(name));
  const designer = await Designer.arrive(visit, t, { path: `studio/${level}` });
  await designer.holds("Crème brûlée");
  assert.deepEqual((await designer.save()).bytes, unpacked(level));

  await designer.page.evaluate((hash) => (location.hash = hash), replay);
  await designer.sees(`0 of ${JSON.parse(unpacked(replay)).moves.length}`);
  const { bytes } = await designer.download(() => designer.click("Save replay"));
  assert.deepEqual(bytes, unpacked(replay));
});

test("a draft of version 1 opens whole, and is left as it is", async (t) => {
  const storage = JSON.parse(stored("draft.json"));
  const [[key, entry]] = Object.entries(storage);
  const designer = await Designer.arrive(visit, t, { prepare: storing(storage) });
  await designer.holds("Crème brûlée");
  assert.deepEqual(await designer.save(), {
    name: "crème.json",
    bytes: Buffer.from(JSON.parse(entry).text),
  });
  assert.equal(await designer.page.evaluate((name) => localStorage[name], key), entry);
});

test("the drafts and links of version 2 open whole", async (t) => {
  const storage = JSON.parse(stored("drafts.json", 2));
  const [level, replay] = ["level-link.txt", "replay-link.txt"].map((name) => stored(name, 2));
  const designer = await Designer.arrive(visit, t, { prepare: storing(storage) });
  await designer.holds("Crème");
  assert.match((await designer.titles()).join(), /^[^,]*Crème.*groups/s);
  const saved = JSON.parse((await designer.save()).bytes);
  assert.deepEqual(
    [Object.keys(saved.specials), Object.keys(saved.boosters)],
    [["comet"], ["rake"]],
  );

  await designer.page.evaluate((hash) => (location.hash = hash), level);
  await designer.page.waitForFunction(() => !document.title.startsWith("Crème"));
  assert.deepEqual((await designer.save()).bytes, unpacked(level));
  await designer.page.evaluate((hash) => (location.hash = hash), replay);
  await designer.sees("0 of 2");
});
