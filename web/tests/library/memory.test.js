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
    game.hint({ bot: "greedy" });
    assert.throws(() => playtest(level, { bot: () => "x".repeat(1000) }), /In game 0/);
    assert.deepEqual(level.boosters, []);
    assert.throws(() => new Level({ extends: ["a", "b"] }, { files }), RangeError);
    assert.throws(() => new Level("{" + " ".repeat(1000)));
  };
  calls();
  const before = megabytes();
  for (let round = 0; round < 1000; round++) calls();
  assert.ok(megabytes() - before < 0.1, `It grew by ${megabytes() - before} MB.`);
});

test("reseeded games are rebuilt as they were, even while a playtest runs", () => {
  const reseeded = new Game(level, 9);
  playFirstSwaps(reseeded, 2);
  reseeded.reseed(5);
  playFirstSwaps(reseeded, 2);
  const expected = playFirstSwaps(reseeded.copy());

  let shown, future;
  const first = (game) => game.legalMoves()[0];
  const crowding = (game) => {
    const move = first(game);
    if (!shown) {
      shown = game;
      game.play(move);
      future = playFirstSwaps(game.copy());
      const other = new Game(loadLevel("classic"));
      for (let count = 0; count < 8000; count++) other.copy();
    }
    return move;
  };
  const play = (bot) => playtest(loadLevel("manor"), { bot, games: 1 });
  assert.deepEqual(play(crowding), play(first));
  assert.deepEqual(playFirstSwaps(reseeded), expected);
  assert.deepEqual(playFirstSwaps(shown), future);
  for (const game of [reseeded, shown]) assert.throws(() => game.save(), /reseeded/);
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
