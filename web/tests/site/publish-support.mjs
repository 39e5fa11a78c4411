// Tide Pool, the example game: copies to change, and a player who wins its levels.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { Game, Level } from "../../../dist/index.js";
import { Player } from "./game-support.mjs";
import { flat, folderWith } from "./studio-support.mjs";
import { dragByMouse, endsOf, root } from "./support.mjs";

export const example = join(root, "examples/game");
export const examplePack = JSON.parse(readFileSync(join(example, "pack.json")));

/** A copy of the example, with these keys in its pack and these further files. */
export function changedExample(t, keys = {}, files = {}) {
  const folder = folderWith(t, {});
  cpSync(example, folder, { recursive: true });
  const changes = { "pack.json": JSON.stringify({ ...examplePack, ...keys }), ...files };
  for (const [path, text] of Object.entries(changes)) writeFileSync(join(folder, path), text);
  return folder;
}

/** Each entry's path and bytes, in the order of the zip file. */
export const entriesOf = (zip) => Object.entries(unzipSync(zip));

/** It may look at the refills, so that it needs few moves. */
function quickWin(level, seed) {
  const needed = ({ game }) => Object.values(game.position().goals).reduce((a, b) => a + b);
  let lines = [{ game: new Game(level, seed), swaps: [] }];
  while (lines[0].game.status === "playing") {
    lines = lines
      .flatMap(({ game, swaps }) =>
        game.legalSwaps().map((swap) => {
          const line = { game: game.copy(), swaps: [...swaps, swap] };
          line.game.play(swap);
          return { ...line, needed: needed(line) };
        }),
      )
      .sort((a, b) => a.needed - b.needed)
      .slice(0, 20);
  }
  return lines[0].swaps;
}

/** `screen` is the page, or the frame in it that has the game. */
export class Beachcomber extends Player {
  /** Under `startingWith`, a page's games have the seeds 1, 2 and so on. */
  #seed = 1;

  constructor(page, screen = page) {
    super(page);
    this.screen = screen;
  }

  button(name) {
    return this.screen.getByRole("button", { name });
  }

  hears(text, role = "status") {
    return this.screen.getByRole(role).filter({ hasText: text }).waitFor();
  }

  /** Plays so many moves of a win, from the level's card, which is open. */
  async play(path, moves = Infinity) {
    const level = new Level(flat(join("examples/game", path)));
    await this.press("Start");
    const board = await this.screen.getByRole("application").boundingBox();
    for (const swap of quickWin(level, this.#seed++).slice(0, moves)) {
      await dragByMouse(this.page, ...endsOf(swap, board, 7));
      await this.hears(`Swapped ${swap.replace("-", " and ")}`);
    }
  }

  async win(path) {
    await this.play(path);
    await this.hears("You won!");
    await this.button("Map").waitFor();
    await this.pauseBetweenTaps();
  }
}

/** Whether a canvas in the page has a pixel of this color. */
export function showsColor(page, color) {
  return page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll("canvas")].some((canvas) => {
        const copy = new OffscreenCanvas(canvas.width || 1, canvas.height || 1).getContext("2d");
        if (canvas.width && canvas.height) copy.drawImage(canvas, 0, 0);
        const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
        const view = new DataView(data.buffer);
        for (let at = 0; at < data.length; at += 4)
          if (view.getUint32(at) === wanted * 256 + 255) return true;
        return false;
      }),
    color,
    { polling: 100 },
  );
}

/** Only the example's theme has these: the rock under a clam, and a tile of the board. */
export const rockColor = 0x35525e;
export const tileColor = 0x0b3a4c;
