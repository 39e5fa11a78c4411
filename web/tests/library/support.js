import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { init, Level } from "tercet";

await init();

export const root = fileURLToPath(new URL("../../..", import.meta.url));
export const levelPath = (name) => `${root}levels/${name}.json`;
export const levelAt = (path) => new Level(readFileSync(path), { path, files: readFileSync });
export const loadLevel = (name) => levelAt(levelPath(name));

/** What the native program prints. */
export function tercet(...words) {
  const output = execFileSync(`${root}build/bin/tercet`, [...words, "--json"], { maxBuffer: 1e8 });
  return JSON.parse(output);
}

export function playFirstSwaps(game, count = Infinity) {
  const turns = [];
  while (turns.length < count && game.status === "playing")
    turns.push(game.play(game.legalMoves()[0]));
  return turns;
}
