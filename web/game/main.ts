import gameModule from "../../build/wasm/bin/game.wasm?url";
import { loadArt, loadSprites } from "../board/art.ts";
import { init } from "../lib/index.ts";
import { levelFiles, screenSprites } from "./files.ts";
import { GamePage } from "./game.ts";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

try {
  await Promise.all([init(gameModule), loadArt(), loadSprites(screenSprites)]);
  new GamePage(element("game"), element("studio"), { pack: null, files: levelFiles });
  element("loading").remove();
} catch (error) {
  element("loading").textContent = `The game could not start. ${(error as Error).message}`;
}

try {
  await navigator.serviceWorker.register("service-worker.js");
} catch {
  // Without HTTPS or storage there are no service workers, and the game plays only online.
}
