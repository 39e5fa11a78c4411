// The module against the native program.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { Game, playtest, verify } from "tercet";
import { levelAt, levelPath, loadLevel, playFirstSwaps, root, tercet } from "./support.js";

const folder = mkdtempSync(`${tmpdir()}/tercet-`);
after(() => rmSync(folder, { recursive: true }));

const seed = 2n ** 64n - 1n;
const paths = readdirSync(`${root}levels`, { recursive: true })
  .filter((name) => name.endsWith(".json") && !/\b(pack|es)\.json$/.test(name))
  .map((name) => `${root}levels/${name}`)
  .concat(`${root}tests/languages/sparks.json`);

// Each width of bitboard, with plain gems, with specials and with blockers.
for (const side of [8, 10, 16])
  for (const [name, specials, first] of [
    ["plain", [], "."],
    ["specials", undefined, "."],
    ["crates", undefined, "crate2"],
  ]) {
    const grid = Array(side).fill(first + " .".repeat(side - 1));
    paths.push(`${folder}/${name}-${side}.json`);
    writeFileSync(paths.at(-1), JSON.stringify({ name, moves: 12, rules: { specials }, grid }));
  }

function assertHolds(whole, part, message) {
  assert.deepEqual(whole, { ...whole, ...part }, message);
}

test("every level gives the same events and position", () => {
  assert.ok(paths.length > 90);
  for (const path of paths) {
    const game = new Game(levelAt(path), seed);
    const turns = playFirstSwaps(game, 12);
    const native = tercet("run", path, ...turns.map(({ move }) => move), "--seed", String(seed));
    const position = game.position();
    delete position.ids;
    delete position.seed;
    assertHolds(native, { ...position, turns }, path);
  }
});

test("every level and bot gives the same playtest", () => {
  for (const [bot, games, files] of [
    ["random", 20, paths],
    ["casual", 10, paths],
    ["greedy", 5, paths],
    ["skilled", 2, [levelPath("blockers"), levelPath("manor")]],
    ["expert", 1, [levelPath("blockers")]],
  ]) {
    const words = ["--bot", bot, "--games", String(games), "--seed", String(seed)];
    const { levels } = tercet("playtest", ...files, ...words, "--threads", "1");
    assert.equal(levels.length, files.length);
    for (const { file, ...native } of levels) {
      const result = playtest(levelAt(file), { bot, games, seed });
      assertHolds(native, result, `${file}, ${bot}`);
    }
  }
});

test("a bot file, a deal and aids give the same playtest", () => {
  const bot = { tercet_bot: 1, name: "Hasty", overlooks: 0.7, weights: { specials: 3 } };
  writeFileSync(`${folder}/hasty.json`, JSON.stringify(bot));
  const words = ["--bot", `${folder}/hasty.json`, "--games", "20", "--deal", String(seed)];
  words.push("--boosters", "hammer=2", "--start-with", "bomb");
  const [native] = tercet("playtest", levelPath("blockers"), ...words).levels;
  const aids = { boosters: { hammer: 2 }, start_with: ["bomb"] };
  const result = playtest(loadLevel("blockers"), { bot, games: 20, deal: seed, ...aids });
  assertHolds(native, result);
  assert.deepEqual([result.bot, result.unaided.games], ["Hasty", 20]);
});

test("replays go both ways", () => {
  const game = new Game(loadLevel("blockers"), seed);
  const moves = playFirstSwaps(game, 5).map(({ move }) => move);
  const path = `${folder}/game.replay`;
  writeFileSync(path, game.save());
  assertHolds(tercet("verify", path), { ...verify(game.save()), valid: true });

  rmSync(path);
  tercet("run", levelPath("blockers"), ...moves, "--seed", String(seed), "--save", path);
  assert.deepEqual(Game.restore(readFileSync(path)).position(), game.position());
});
