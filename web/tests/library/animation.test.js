import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { cellName, Game } from "tercet";
import { loadLevel, root } from "./support.js";

const page = readFileSync(`${root}docs/javascript.md`, "utf8");
const [, code] = /## Animating from the events.*?```js\n(.*?)```/s.exec(page);
const AsyncFunction = (async () => {}).constructor;
const startAnimating = new AsyncFunction("game", "view", "cellName", `${code}; return animate;`);

function spritesOf({ grid, ids }) {
  const sprites = grid.flatMap((pieces, row) =>
    pieces
      .split(" ")
      .map((piece, column) => [ids[row][column], { piece, cell: cellName({ column, row }) }]),
  );
  return new Map(sprites.filter(([id, { piece }]) => id && piece !== "+"));
}

test("the manual's animation keeps its sprites where the pieces are", async () => {
  const files = readdirSync(`${root}levels/showcase`);
  assert.ok(files.length > 20);
  for (const file of [...files.map((name) => `showcase/${name}`), "powerups", "groups", "manor"]) {
    const game = new Game(loadLevel(file.replace(".json", "")), 1);
    const sprites = new Map();
    const view = {
      add: (id, piece, cell) => sprites.set(id, { piece, cell }),
      remove: (id) => sprites.delete(id),
      change: (id, piece) => (sprites.get(id).piece = piece),
      slide: (id, cell) => (sprites.get(id).cell = cell),
      follow: (id, path) => view.slide(id, path.at(-1).cell),
    };
    const animate = await startAnimating(game, view, cellName);
    for (let move = 0; move < 20; move++) {
      assert.deepEqual(sprites, spritesOf(game.position()), `${file}, move ${move}`);
      await animate(
        game.play(move === 3 ? "shuffle" : (game.legalMoves().at(-1) ?? "shuffle")).events,
      );
    }
  }
});
