// The package as its users get it, outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game } from "tercet";
import { build, createServer, preview } from "vite";
import { launch } from "../site/support.mjs";
import { pack } from "./packing.js";
import { levelPath, loadLevel, playFirstSwaps, root } from "./support.js";

const folder = mkdtempSync(`${tmpdir()}/tercet-`);
after(() => rmSync(folder, { recursive: true }));

const run = (cwd, program, ...words) =>
  execFileSync(program, words, { cwd, encoding: "utf8", stdio: "pipe" });

const tarball = pack(folder);

const game = new Game(loadLevel("blockers"), 7);
playFirstSwaps(game, 20);

function install(name, source) {
  const project = `${folder}/${name}`;
  mkdirSync(project);
  writeFileSync(`${project}/package.json`, '{"type": "module", "private": true}');
  run(project, "npm", "install", "--no-audit", "--no-fund", "--prefer-offline", source);
  return project;
}

function assertPlays(project) {
  cpSync(`${root}examples/node/play.mjs`, `${project}/play.mjs`);
  const play = (folder, level) => run(folder, process.execPath, "play.mjs", levelPath(level));
  assert.equal(play(project, "blockers").trimEnd().split("\n").at(-1), `hash ${game.hash}`);
  // This one has a rulebook.
  assert.equal(play(project, "manor"), play(`${root}examples/node`, "manor"));
}

const project = install("from-tarball", tarball);

test("it is at most 540 kB gzipped, and its WebAssembly 450 kB", (context) => {
  const { size } = statSync(tarball);
  const module = gzipSync(readFileSync(`${project}/node_modules/tercet/dist/tercet.wasm`)).length;
  context.diagnostic(`${size} and ${module} bytes`);
  assert.ok(size <= 540_000, `It has ${size} bytes.`);
  assert.ok(module <= 450_000, `Its WebAssembly has ${module} bytes.`);
});

test("it plays from a tarball", () => assertPlays(project));

test("its types reach a TypeScript project, which needs no others", () => {
  writeFileSync(
    `${project}/typed.ts`,
    `import { type Bot, Game, Level, playtest } from "tercet";
     const named: Bot = playtest(new Level("{}"), { bot: "skilled" }).bot;
     playtest(new Level("{}"), { bot: (game) => game.hint({ bot: named })[0] ?? "" });
     playtest(new Level("{}"), { bot: { overlooks: 0.2 }, boosters: { hammer: 1 } });
     for (const event of new Game(new Level("{}"), 7n).play("a1-a2").events) {
       if (event.kind === "fall") event.path[0]?.tick.toFixed();
       // @ts-expect-error Only some kinds have a path.
       event.path;
     }
     // @ts-expect-error Text is no level.
     new Game("{}");`,
  );
  const flags = ["--noEmit", "--strict", "--target", "es2022", "--module", "nodenext"];
  run(project, `${root}node_modules/.bin/tsc`, ...flags, "typed.ts");
});

test("it plays in a browser", async (context) => {
  const script = `import { Game, init, Level } from "tercet";
    await init();
    const game = new Game(new Level(${loadLevel("blockers")}), 7);
    for (let n = 0; n < 20 && game.status === "playing"; n++) game.play(game.legalSwaps()[0]);
    document.title = game.hash;`;
  const page = (head) => `<!doctype html>${head}<script type="module" src="./main.js"></script>`;
  const imports = { tercet: "./node_modules/tercet/dist/index.js" };
  writeFileSync(`${project}/main.js`, script);
  writeFileSync(`${project}/index.html`, page(""));
  writeFileSync(
    `${project}/plain.html`,
    page(`<script type="importmap">${JSON.stringify({ imports })}</script>`),
  );

  const browser = await launch();
  context.after(() => browser.close());
  const local = { host: "127.0.0.1", port: 0 };
  const config = { root: project, base: "/sub/", logLevel: "error", server: local, preview: local };

  async function assertPlaysOn(server, path = "") {
    try {
      const tab = await browser.newPage();
      const failure = new Promise((_, reject) => tab.on("pageerror", reject));
      const loaded = tab.goto(server.resolvedUrls.local[0] + path);
      await Promise.race([failure, loaded.then(() => tab.waitForFunction(() => document.title))]);
      assert.equal(await tab.title(), game.hash);
      await tab.close();
    } finally {
      await server.close();
    }
  }

  await context.test("without a bundler", async () => {
    await assertPlaysOn(await preview({ ...config, build: { outDir: "." } }), "plain.html");
  });
  await context.test("from Vite's development server", async () => {
    const optimizeDeps = { exclude: ["tercet"] };
    await assertPlaysOn(await (await createServer({ ...config, optimizeDeps })).listen());
  });
  await context.test("built by Vite", async () => {
    await build({ ...config, build: { target: "es2022" } });
    await assertPlaysOn(await preview(config));
  });
});

test("it plays from a git URL", () => {
  // npm builds its clone there, so the compiler's cache then takes it for the checkout.
  process.env.CCACHE_BASEDIR = run(folder, "npm", "config", "get", "cache").trim();
  assert.ok(process.env.TERCET_REPOSITORY, "./dev test web makes the repository for this test.");
  assertPlays(install("from-git", `git+file://${process.env.TERCET_REPOSITORY}`));
});
