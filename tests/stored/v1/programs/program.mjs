import { readFile } from "node:fs/promises";
import { Game, init, Level, parseCell, playtest, TercetError, verify, version } from "tercet";
import { mountBoard } from "tercet/board";
import { TercetBoard } from "tercet/vue";

function show(label, game) {
  const { grid, ids, moves_left } = game.position();
  const { column, row } = parseCell("b2");
  const swaps = game.legalSwaps();
  console.log(
    `${label}: ${game.status}, score ${game.score}, ${moves_left} moves left, ${swaps.length} swaps from ${swaps[0]}, ` +
      `b2 is ${grid[row].split(" ")[column]} with id ${ids[row][column]}, ${game.hash}`,
  );
}

await init();
const seed = 2n ** 64n - 1n;
try {
  new Level({});
} catch (error) {
  if (error instanceof TercetError && error.problems[0].message && version() && mountBoard && TercetBoard)
    console.log("an empty level is an error");
}
const level = new Level(String(new Level(await readFile("levels/every-key.json"))));
const game = new Game(level, seed);
const turn = game.play("c2-d2");
const [first] = turn.events;
if (first.kind === "swap")
  console.log(`c2-d2: ${turn.points} points in ${turn.steps} steps, ${turn.cleared} gems; piece ${first.id}, ${first.piece}, swaps`);
if (game.play("a2-h8").refusal === "not_neighbors") console.log("a2-h8 is refused");
const copy = game.copy();
game.play("hammer:a8");
show("copy", copy);
show("restored", Game.restore(game.save()));

for (const max_boosters of [9, 2]) {
  const verdict = verify(await readFile("replays/every-key.json"), { level, seed, max_boosters });
  console.log(`with ${max_boosters} boosters: ${verdict.valid ? "valid" : "invalid"}, mismatch ${verdict.mismatch}, score ${verdict.score}`);
}
const result = playtest(level, { bot: "greedy", games: 20, seed: 3 });
if (result.interval[0] <= result.win_rate) console.log(`a playtest of ${result.games} games`);
