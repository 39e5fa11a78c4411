// node play.mjs LEVEL_FILE
import { readFileSync } from "node:fs";
import { Game, init, Level } from "tercet";

const file = process.argv[2];
if (!file) {
  console.error("Usage: node play.mjs LEVEL_FILE");
  process.exit(2);
}

await init();
const game = new Game(new Level(readFileSync(file), { path: file, files: readFileSync }), 7);
for (let played = 0; played < 20 && game.status === "playing"; played++) {
  const [move] = game.legalMoves();
  if (!move) break;
  const turn = game.play(move);
  const clears = turn.events.filter((event) => event.kind === "clear");
  console.log(
    `${move}: ${turn.points} points, cleared ${clears.map(({ cell }) => cell).join(" ")}`,
  );
}
console.log(`${game.status} with ${game.score} points`);
console.log(`hash ${game.hash}`);
