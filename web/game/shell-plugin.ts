// Writes game-shell.json, from which apps/publish makes a game's site without building anything.
import { readFileSync } from "node:fs";
import type { Plugin, Rollup } from "vite";
import { workerCode } from "./offline-plugin.ts";

const page = "published.html";
const license = "Tercet-LICENSE.txt";
/** The loader names it, but a game has its own. */
const unusedModule = /^assets\/tercet-.*\.wasm$/;

/** The files that a text names, and those that they name in turn. */
function addNeeded(needed: Set<string>, text: string, bundle: Rollup.OutputBundle): void {
  for (const [path, file] of Object.entries(bundle)) {
    const isNamed = path.startsWith("assets/") && text.includes(path.slice("assets/".length));
    if (!isNamed || needed.has(path) || unusedModule.test(path)) continue;
    needed.add(path);
    const content = file.type === "chunk" ? file.code : file.source;
    if (typeof content === "string") addNeeded(needed, content, bundle);
  }
}

export function gameShell(): Plugin {
  return {
    name: "game-shell",
    enforce: "post",
    async generateBundle(_options, bundle) {
      const built = bundle[page];
      if (built?.type !== "asset") throw new Error(`The build has no ${page}.`);
      // With its blanks, it is no page of our own site.
      Reflect.deleteProperty(bundle, page);
      const html = String(built.source);
      const files = new Set(["icon.png", "Quicksand-LICENSE.txt", license]);
      addNeeded(files, html, bundle);
      const shell = { page: html, worker: await workerCode(), files: [...files].sort() };
      this.emitFile({ type: "asset", fileName: "game-shell.json", source: JSON.stringify(shell) });
      this.emitFile({ type: "asset", fileName: license, source: readFileSync("LICENSE") });
    },
  };
}
