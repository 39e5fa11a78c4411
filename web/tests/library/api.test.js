import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { cellName, Game, Level, parseCell, playtest, TercetError, verify, version } from "tercet";
import { reactive } from "vue";
import { loadLevel, playFirstSwaps, root } from "./support.js";

const level = loadLevel("blockers");

test("the engine has the package's version", () => {
  assert.equal(version(), JSON.parse(readFileSync(`${root}package.json`)).version);
});

test("a level is read from text, bytes or an object", () => {
  const design = { name: "Día 💎", moves: 5, grid: ["g b g", "r g r", "b r b"] };
  const text = `\ufeff// A comment\r\n${JSON.stringify(design)}\r\n`;
  for (const source of [design, text, Buffer.from(text), new TextEncoder().encode(text).buffer])
    assert.deepEqual(new Level(source).toJSON(), { tercet: 1, ...design });
  assert.equal(String(new Level(String(level))), String(level));
});

test("blank cells get a warning", () => {
  const warnings = Level.readingWarnings(readFileSync(`${root}tests/faults/blank-cells.json`));
  assert.deepEqual(
    warnings.map(({ line }) => line),
    [3, 4, 5],
  );
  assert.match(warnings[0].message, /^Row 1 has a blank cell in column 3\./);
  assert.deepEqual(Level.readingWarnings(String(level)), []);
});

test("a bad level's error has its place", () => {
  assert.throws(
    () => new Level('{"grid": ["r g b", "g b r", "b r g"],\n "moves": -1}'),
    (error) => {
      assert.ok(error instanceof TercetError);
      assert.match(error.message, /^line 2, column 11, moves: /);
      assert.deepEqual([error.problems[0].line, error.problems[0].key], [2, "moves"]);
      return true;
    },
  );
});

test("bytes that are not UTF-8 are refused, not altered", () => {
  const latin = Buffer.from('{"name": "Día", "grid": ["r g b", "g b r", "b r g"]}', "latin1");
  assert.throws(() => new Level(latin), /UTF-8/);
});

test("seeds stay exact", () => {
  const hash = (seed) => new Game(level, seed).hash;
  assert.equal(hash(7), hash("7"));
  assert.equal(hash(7), hash(7n));
  assert.equal(hash(undefined), hash(0));
  assert.notEqual(hash(2n ** 63n), hash(2n ** 63n + 1n));
  const game = Game.restore(new Game(level, "18446744073709551615").save());
  assert.equal(game.seed, 2n ** 64n - 1n);
  assert.equal(game.position().seed, "18446744073709551615");
});

test("bad arguments throw, and change nothing", () => {
  const game = new Game(level, 1);
  const before = game.position();
  const replay = game.save();
  const cases = [
    [() => new Level(), TypeError, /level must be JSON text/],
    [() => new Level(Promise.resolve("{}")), TypeError, /not a Promise/],
    [() => new Level({ ...level.toJSON(), moves: NaN }), TercetError, /moves/],
    [() => new Game(String(level)), TypeError, /must be a Level/],
    [() => new Game(level, null), TypeError, /seed/],
    [() => new Game(level, 2 ** 53), RangeError, /rounded/],
    ...[-1, 0.5, NaN, "", "0x7", 2n ** 64n].map((seed) => [
      () => new Game(level, seed),
      RangeError,
      /whole number/,
    ]),
    [() => game.play(), TypeError, /move/],
    [() => game.play("sideways"), TercetError, /sideways/],
    [() => game.play("p15-p16"), TercetError, /off the board/],
    [() => game.play(`${game.legalSwaps()[0]}\0`), TercetError, /./],
    [() => Game.restore("{}"), TercetError, /tercet_replay/],
    [() => verify(replay, level), TypeError, /options/],
    [() => verify(replay, { maxBoosters: 0 }), TypeError, /max_boosters/],
    [() => verify(replay, { seed: undefined }), TypeError, /seed/],
    [() => verify(replay, { max_boosters: -1 }), RangeError, /max_boosters/],
    [() => playtest(level, 100), TypeError, /options/],
    [() => playtest(level, { bot: "gredy" }), TercetError, /greedy/],
    [() => playtest(level, { games: NaN }), TercetError, /games/],
    [() => playtest(level, { game: 5 }), TercetError, /games/],
    [() => parseCell("q1"), RangeError, /q1/],
    [() => cellName({ column: -1, row: 0 }), RangeError, /column -1/],
  ];
  for (const [call, type, message] of cases)
    assert.throws(call, { name: type.name, message }, String(call));
  assert.deepEqual(game.position(), before);
});

test("a refused move is no error, and is not saved", () => {
  const game = new Game(loadLevel("classic"));
  const turn = game.play("a1-c3");
  assert.deepEqual([turn.accepted, turn.refusal, turn.events], [false, "not_neighbors", []]);
  assert.deepEqual(JSON.parse(game.save()).moves, []);
});

test("a copy and a restored game have the same future, and leave the first alone", () => {
  const game = new Game(level, 3);
  playFirstSwaps(game, 3);
  game.play("shuffle");
  const before = game.position();
  const others = [game.copy(), Game.restore(game.save()), Game.restore(JSON.parse(game.save()))];
  const futures = others.map((other) => playFirstSwaps(other));
  assert.deepEqual(game.position(), before);
  const future = playFirstSwaps(game);
  assert.ok(future.length > 0);
  for (const other of futures) assert.deepEqual(other, future);
});

test("changing a result does not change the game", () => {
  const game = new Game(level);
  game.legalSwaps().length = 0;
  game.position().legal.length = 0;
  assert.ok(game.legalSwaps().length > 0);
});

test("verify checks the level, the seed, the boosters and the score", () => {
  const game = new Game(level, 5);
  game.play("shuffle");
  playFirstSwaps(game, 2);
  const replay = JSON.parse(game.save());
  const mismatch = (expected) => verify(replay, expected).mismatch;
  assert.equal(mismatch({ level, seed: 5, max_boosters: 1 }), "none");
  assert.equal(mismatch({ level: loadLevel("classic") }), "level");
  assert.equal(mismatch({ seed: 2n ** 32n + 5n }), "seed");
  assert.equal(mismatch({ max_boosters: 0 }), "boosters");
  replay.result.score += 1;
  assert.deepEqual([mismatch(), verify(replay).score], ["result", game.score]);
  assert.throws(() => Game.restore(replay), TercetError);
});

test("ranges of games add up to one playtest", () => {
  const moves = (first_game, games) => playtest(level, { first_game, games }).moves_played;
  assert.equal(moves(0, 30) + moves(30, 20), moves(0, 50));
});

test("cells have names", () => {
  assert.deepEqual(parseCell("c4"), { column: 2, row: 3 });
  assert.equal(cellName(parseCell("P16")), "p16");
});

test("levels and games work inside reactive state", () => {
  const state = reactive({ level, game: new Game(level) });
  assert.equal(state.game.hash, new Game(state.level).hash);
});
