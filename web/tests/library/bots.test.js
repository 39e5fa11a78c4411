// Hints, reseeding, and functions as bots.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Game, Level, playtest, TercetError } from "tercet";
import { loadLevel, playFirstSwaps } from "./support.js";

const level = loadLevel("blockers");
const first = (game) => game.legalMoves()[0];

test("a hint ranks every legal move, by any bot", () => {
  const game = new Game(level, 7);
  assert.deepEqual(game.hint().sort(), game.legalMoves().sort());
  assert.deepEqual(game.hint(), game.hint({ bot: "skilled", seed: 0n }));
  const shy = { weights: { goals: -5, gems: -5 } };
  assert.notDeepEqual(game.hint({ bot: shy }), game.hint({ bot: "casual" }));
  assert.throws(() => game.hint({ bot: "gredy" }), /greedy/);
  assert.throws(() => game.hint({ bot: first }), TypeError);
  playFirstSwaps(game);
  assert.deepEqual(game.hint(), []);
});

test("a reseeded game has another future, and no replay", () => {
  const game = new Game(level, 7);
  const other = game.copy();
  other.reseed(2n ** 64n - 1n);
  assert.equal(other.hash, game.hash);
  assert.notDeepEqual(playFirstSwaps(other, 2), playFirstSwaps(game, 2));
  assert.throws(() => other.copy().save(), /reseeded/);
  assert.equal(Game.restore(game.save()).hash, game.hash);
  assert.throws(() => game.reseed(-1), RangeError);
});

test("a function plays, and may use and keep its game", () => {
  const kept = [];
  const searching = (game) => {
    const [move] = game.hint({ bot: "expert", simulations: 2 });
    assert.deepEqual(game.copy().play(move), game.play(move));
    if (kept.push(game) === 1) assert.equal(playtest(level, { bot: first, games: 1 }).games, 1);
    return move;
  };
  const result = playtest(level, { bot: searching, games: 4 });
  assert.equal(result.bot, "function");
  assert.equal(result.moves_played + result.extra_moves_played, kept.length);
  assert.ok(result.wins > playtest(level, { bot: "random", games: 4 }).wins);
  assert.ok(kept[0].play(first(kept[0])).accepted);
  assert.throws(() => kept[0].save(), TercetError);
});

test("a function's mistakes reach the caller", () => {
  const failing = (bot) => () => playtest(level, { bot, first_game: 5 });
  assert.throws(
    failing(() => "c3-e5"),
    /In game 5, the bot chose "c3-e5".*not_neighbors/,
  );
  assert.throws(
    failing(() => "shuffle"),
    /game 5.*a swap or a tap/,
  );
  assert.throws(
    failing(async (game) => first(game)),
    /not a Promise/,
  );
  const mine = new Error("mine");
  const throwing = () => {
    throw mine;
  };
  assert.throws(failing(throwing), (error) => error === mine);
});

test("an aid that the level lacks is refused", () => {
  for (const bot of ["casual", first])
    assert.throws(() => playtest(level, { bot, boosters: { arrow: 1 } }), /arrow/);
});

test("a level keeps its target", () => {
  const aimed = new Level({ ...level.toJSON(), tercet: 2, target: [0.3, 0.5] });
  assert.deepEqual(new Level(String(aimed)).toJSON().target, [0.3, 0.5]);
});
