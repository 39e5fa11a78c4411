// What the page of Tercet's own game and that of a published one both do.
import gameModule from "../../build/wasm/bin/game.wasm?url";
import { loadArt, loadSprites } from "../board/art.ts";
import { init } from "../lib/index.ts";
import { type Content, GamePage } from "./game.ts";

const screenSprites = import.meta.glob<string>("../../assets/{map,scenery}/*.svg", {
  query: "?raw",
  import: "default",
  eager: true,
});

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}.`);
  return found;
}

/** A theme must wait for the `art` that it replaces. */
export async function start(
  load: (art: Promise<unknown>) => Content | Promise<Content>,
): Promise<void> {
  const loading = element("loading");
  try {
    const art = Promise.all([loadArt(), loadSprites(screenSprites)]);
    const [, , content] = await Promise.all([init(gameModule), art, load(art)]);
    new GamePage(element("game"), document.getElementById("studio"), content);
    loading.remove();
  } catch (error) {
    loading.textContent =
      loading.dataset.failed?.replace("{cause}", () => (error as Error).message) ?? "";
  }

  try {
    await navigator.serviceWorker.register("service-worker.js");
  } catch {
    // Without HTTPS or storage there are no service workers, and the game plays only online.
  }
}
