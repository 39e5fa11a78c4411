import { readFileSync } from "node:fs";
import { Game, init, Level, playtest, TercetError } from "tercet";
import { loadTheme, setTheme } from "tercet/board";

await init();
const path = "game/levels/swaps.json";
try {
  new Level(readFileSync(path));
} catch (error) {
  if (error instanceof TercetError && loadTheme && setTheme && Level.readingWarnings(readFileSync(path)).length === 0)
    console.log("a level needs its rulebooks");
}
const level = new Level(readFileSync(path), { path, files: readFileSync });
const [comet] = level.specials;
if (level.playMode === "swaps")
  console.log(`special ${comet.name} of ${comet.family}, booster ${level.boosters[0]}, ${level.pieces.length} pieces, ${level.fences.length} fence`);

const bot = JSON.parse(readFileSync("game/bot.json"));
const game = new Game(level, 7);
console.log(`${game.legalMoves().length - 1} swaps, and a tap on ${game.legalTaps()[0]}`);
console.log(`${game.hint({ bot }).length} hints`);
const turn = game.play("tap:a1");
game.play("use:rake:c3");
if (game.things().map(({ name }) => name).join() === "web,paint,rack")
  console.log(`the tap gives ${turn.points} points; ${game.position().counters.bells} bells; ${game.hash}`);
game.copy().reseed(1);

const groups = new Level(readFileSync("game/levels/groups.json"), { files: { "../base.json": readFileSync("game/base.json") } });
console.log(`${new Game(groups, 0).groups().flatMap(({ cells }) => cells).length} cells in groups`);
const result = playtest(level, { bot, games: 20, deal: 3, boosters: { rake: 1 }, start_with: { comet: 1 } });
if (result.unaided && playtest(level, { bot: (seen) => seen.legalMoves()[0], games: 2 }).games === 2)
  console.log(`a playtest of ${result.games} games, with boosters`);
