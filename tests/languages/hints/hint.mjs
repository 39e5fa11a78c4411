// Prints each bot's hint for a level's first board, with the seed 7.
import { readFileSync } from "node:fs";
import { Game, init, Level } from "tercet";

await init();
const path = process.argv[2];
const game = new Game(new Level(readFileSync(path), { path, files: readFileSync }), 7);
for (const bot of ["random", "casual", "greedy", "expert", "skilled"])
  console.log(game.hint({ bot, seed: 7 }).join(" "));
