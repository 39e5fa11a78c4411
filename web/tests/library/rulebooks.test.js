import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Game, Level, TercetError, verify } from "tercet";
import { levelAt, loadLevel, root } from "./support.js";

const sparks = levelAt(`${root}tests/languages/sparks.json`);
const heir = { extends: "../rules/a.json", grid: ["r r g"] };

test("the manual's example uses a booster and taps", async () => {
  const page = readFileSync(`${root}docs/javascript.md`, "utf8");
  const [, code] = /## Rulebooks.*?```js\n(.*?)```/s.exec(page);
  const AsyncFunction = (async () => {}).constructor;
  const run = new AsyncFunction("Game", "Level", "readFile", `${code}; return game;`);
  const replay = (await run(Game, Level, (path) => readFile(root + path))).save();
  assert.match(replay, /use:arrow:e5.*tap:/s);
  assert.ok(verify(replay, { level: loadLevel("powerups"), max_boosters: 1 }).valid);
});

test("a level lists its own specials and boosters", () => {
  assert.deepEqual([sparks.playMode, sparks.boosters], ["groups", ["wand"]]);
  const [disco, , rocket] = sparks.specials;
  assert.deepEqual(disco, { name: "disco", family: null, colored: true, fired_by: ["hit", "tap"] });
  assert.equal(rocket.family, "rocket");
  const classic = loadLevel("classic");
  assert.deepEqual(
    [classic.playMode, classic.specials, new Game(classic).groups()],
    ["swaps", [], []],
  );
});

test("groups, taps and counters are listed, and survive a save", () => {
  const game = new Game(sparks);
  assert.deepEqual(game.groups(), [
    { color: "red", cells: ["b1", "c1", "d1"], makes: ["spark"] },
    { color: "blue", cells: ["d2", "c3", "d3"], makes: ["spark"] },
  ]);
  assert.equal(game.legalTaps().join(" "), "a1 b1 c1 d1 d2 c3 d3 a4");
  assert.equal(game.play("b1-b2").refusal, "cannot_swap");
  assert.equal(
    game.play("use:wand:d4").events.find(({ kind }) => kind === "count").counter,
    "wishes",
  );
  game.play(game.legalMoves()[0]);
  assert.deepEqual(Game.restore(game.save()).position().counters, { sparks: 2, wishes: 1 });
});

test("rulebooks come from an object, a Map or a function, as text, bytes or JSON", () => {
  const texts = {
    "rules/a.json": '{"extends": "宝石.json"}',
    "rules/宝石.json": Buffer.from('{"moves": 4}'),
  };
  const nested = (path) => (
    new Level({ extends: "b", grid: ["."] }, { files: { b: {} } }),
    texts[path]
  );
  for (const files of [texts, new Map(Object.entries(texts)), nested])
    assert.equal(new Level(heir, { path: "levels/one.json", files }).toJSON().moves, 4);
  assert.equal(new Level(heir, { files: { "../rules/a.json": { moves: 5 } } }).toJSON().moves, 5);
});

test("what goes wrong with a rulebook is named", () => {
  assert.throws(() => new Level(heir), TercetError);
  assert.throws(() => new Level(heir, { files: {} }), /rules\/a.json.*no such file/);
  assert.throws(() => new Level({ ...heir, extends: "constructor" }, { files: {} }), TercetError);
  assert.throws(
    () => new Level(heir, { files: () => '{\n"moevs": 3}' }),
    ({ message, problems: [{ file, line }] }) =>
      file === heir.extends && line === 2 && message.includes(file),
  );
  assert.throws(() => new Level(heir, { path: `${root}levels/a.json`, files: readFileSync }), {
    code: "ENOENT",
  });
  assert.throws(() => new Level(heir, { files: async () => "{}" }), /not a Promise/);
  assert.throws(() => new Level(heir, { files: "rules" }), /files must be a function/);
  assert.throws(() => new Level(heir, { file: {} }), /Unknown option "file"/);
});
