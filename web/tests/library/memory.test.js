// Nothing here waits, so no finalizer could run.
import assert from "node:assert/strict";
import { test } from "node:test";

let memory;
const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...values) => {
  const instance = await instantiate(...values);
  memory = instance.exports.memory;
  return instance;
};
const { Game, Level, playtest, verify } = await import("tercet");
const { loadLevel, playFirstSwaps } = await import("./support.js");

const level = loadLevel("blockers");
const megabytes = () => memory.buffer.byteLength / 2 ** 20;

test("calls and errors leave nothing behind", () => {
  const game = new Game(level);
  const replay = game.save();
  const files = (path) => (path === "a" ? { meta: "x".repeat(1000) } : "x".repeat(-1));
  const calls = () => {
    game.position();
    game.play("a1-c3");
    game.save();
    String(level);
    verify(replay, { level, seed: 0, max_boosters: 0 });
    playtest(level, { games: 1, bot: "random" });
    game.groups();
    assert.deepEqual(level.boosters, []);
    assert.throws(() => new Level({ extends: ["a", "b"] }, { files }), RangeError);
    assert.throws(() => new Level("{" + " ".repeat(1000)));
  };
  calls();
  const before = megabytes();
  for (let round = 0; round < 1000; round++) calls();
  assert.ok(megabytes() - before < 0.1, `It grew by ${megabytes() - before} MB.`);
});

test("dropped games and levels are freed, and those still held go on unchanged", () => {
  const start = () => {
    const game = new Game(loadLevel("blockers"), 9);
    playFirstSwaps(game, 3);
    game.play("shuffle");
    return game;
  };
  const expected = playFirstSwaps(start());
  const held = [start(), start().copy(), Game.restore(start().save())];

  const files = new Map([["rules.json", { moves: 4 }]]);
  const heir = new Level({ extends: "rules.json", grid: ["..."] }, { files });
  files.clear();

  const game = new Game(level);
  for (let count = 0; count < 40_000; count++) game.copy();
  const large = { ...level.toJSON(), meta: "x".repeat(80_000) };
  for (let count = 0; count < 1000; count++) new Game(new Level(large)).position();

  assert.ok(megabytes() < 64, `It has ${megabytes()} MB.`);
  for (const each of held) assert.deepEqual(playFirstSwaps(each), expected);
  assert.equal(heir.toJSON().moves, 4);
});
