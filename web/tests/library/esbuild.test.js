// The package bundled by esbuild, in the ways that docs/javascript.md gives.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { build } from "esbuild";
import { Game } from "tercet";
import { useSite } from "../site/support.mjs";
import { unpackInto } from "./packing.js";
import { loadLevel, playFirstSwaps } from "./support.js";

const folder = mkdtempSync(`${tmpdir()}/tercet-esbuild-`);
after(() => rmSync(folder, { recursive: true }));
const project = `${folder}/project`;
unpackInto(project);
// The bundles lie outside the project, so that they cannot fall back on its node_modules.
const visit = useSite({ directory: folder });

const level = loadLevel("blockers");
const game = new Game(level, 7);
const [{ move }] = playFirstSwaps(game, 1);

const loadings = {
  imported: `import wasm from "tercet/tercet.wasm"; const loading = init(wasm);`,
  beside: `const loading = init();`,
};

async function bundle(name, contents, options) {
  const outfile = `${folder}/${name}`;
  const stdin = { contents, resolveDir: project };
  const { warnings } = await build({ stdin, outfile, bundle: true, minify: true, ...options });
  assert.deepEqual(warnings, []);
  return outfile;
}

for (const [name, loading, options] of [
  ["imported.cjs", loadings.imported, { loader: { ".wasm": "binary" } }],
  ["imported.mjs", loadings.imported, { loader: { ".wasm": "binary" }, format: "esm" }],
  ["beside/main.mjs", loadings.beside, { format: "esm" }],
]) {
  test(`it plays in Node as ${name}`, async () => {
    const program = `import { Game, init, Level } from "tercet";
      ${loading}
      loading.then(() => {
        const game = new Game(new Level(${level}), 7);
        game.play("${move}");
        console.log(game.hash);
      });`;
    const file = await bundle(name, program, { platform: "node", ...options });
    if (loading === loadings.beside)
      cpSync(`${project}/node_modules/tercet/dist/tercet.wasm`, `${folder}/beside/tercet.wasm`);
    assert.equal(execFileSync(process.execPath, [file], { encoding: "utf8" }), `${game.hash}\n`);
  });
}

for (const format of ["iife", "esm"]) {
  test(`a board plays in a browser as ${format}, with its font`, async (context) => {
    const program = `import { init } from "tercet";
      import { mountBoard } from "tercet/board";
      ${loadings.imported}
      window.played = loading.then(async () => {
        const board = await mountBoard(document.body, { level: ${level}, seed: 7, speed: 4 });
        await board.play("${move}");
        return { hash: board.position().hash, fonts: [...document.fonts].map((f) => f.status) };
      });`;
    await bundle(`${format}.js`, program, { format, loader: { ".wasm": "file" } });
    const script = `<script ${format === "esm" ? 'type="module"' : "defer"} src="${format}.js">`;
    const page = `<!doctype html><link rel="icon" href="data:,">${script}</script>`;
    writeFileSync(`${folder}/${format}.html`, page);
    const tab = await visit(context, `${format}.html`, { viewport: { width: 300, height: 300 } });
    assert.deepEqual(await tab.evaluate("played"), { hash: game.hash, fonts: ["loaded"] });
  });
}
