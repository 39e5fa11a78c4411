// The board as its users get it: packed, and installed in a copy of examples/vue.
/* global board, heard, host, listeners, loadTheme, mount, spy, tercet, TercetBoard, vue */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { build, createServer } from "vite";
import { unpackInto } from "../library/packing.js";
import {
  assertAccessible,
  dragByMouse,
  dragByTouch,
  endsOf,
  idle,
  phone,
  root,
  spyOn,
  useSite,
} from "./support.mjs";

const project = mkdtempSync(join(tmpdir(), "tercet-vue-"));
after(() => rmSync(project, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: project, encoding: "utf8" });

cpSync(join(root, "examples/vue"), project, {
  recursive: true,
  filter: (path) => !path.endsWith("node_modules"),
});
cpSync(join(root, "web/tests/site/board-page.html"), join(project, "boards.html"));
unpackInto(project);
for (const name of ["vue", "vite", "@vitejs"])
  symlinkSync(join(root, "node_modules", name), join(project, "node_modules", name));
const input = ["index.html", "boards.html"].map((page) => join(project, page));
await build({ root: project, logLevel: "warn", build: { rollupOptions: { input } } });

const visit = useSite({ directory: join(project, "dist") });
const open = { colors: 5, moves: 20, grid: Array(6).fill("......") };
/** b1-b2 makes a cross of five reds, and then no move is left. */
const cross = {
  grid: ["bry", "rgr", "yrb", "orp"],
  rules: { specials: [], refill: false, no_moves: "end" },
};
const crossEvents = ["move b1-b2", "score 120", "no-move", "end stuck"];

async function cellsOf(page, columns) {
  const { x, y, width } = await page.locator("canvas").boundingBox();
  const side = width / (columns + 0.7);
  return { x: x + 0.35 * side, y: y + 0.35 * side, width: columns * side };
}

async function playExample(page) {
  await page.getByRole("application").waitFor();
  await page.getByRole("button", { name: "Play for me" }).click();
  await page.getByText(/^\w+-\w+ cleared \d+ gems/).waitFor();
}

test("the example plays once built", async (t) => {
  const page = await visit(t);
  await playExample(page);
  await assertAccessible(page);
});

test("the example plays in Vite's dev server, which bundles packages in another way", async (t) => {
  const server = await createServer({
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => server.close());
  await server.listen();
  const page = await visit(t, server.resolvedUrls.local[0]);
  await playExample(page);
  // A page that outlives the server logs its attempts to reach it.
  await page.close();
});

test("the package's types check the example, and catch a wrong prop", () => {
  const wrong = readFileSync(join(project, "App.vue"), "utf8").replace("hud", 'speed="fast"');
  writeFileSync(join(project, "Wrong.vue"), wrong);
  const compilerOptions = {
    strict: true,
    module: "preserve",
    target: "es2022",
    noEmit: true,
    skipLibCheck: true,
    types: [],
  };
  writeFileSync(
    join(project, "tsconfig.json"),
    JSON.stringify({ compilerOptions, include: ["*.vue"] }),
  );
  assert.throws(
    () => run(join(root, "node_modules/.bin/vue-tsc")),
    ({ stdout }) =>
      assert.match(stdout, /^Wrong\.vue.*'string' is not assignable to type 'number'\.\n$/) ?? true,
  );
});

test("only tercet/vue imports Vue", () => {
  const dist = join(project, "node_modules/tercet/dist");
  const scripts = readdirSync(dist).filter((file) => file.endsWith(".js"));
  const importers = scripts.filter((file) =>
    /from ?"vue"/.test(readFileSync(join(dist, file), "utf8")),
  );
  assert.deepEqual(importers, ["vue.js"]);
});

test("a theme's picture replaces the look of the special that it is named after", async (t) => {
  const page = await visit(t, "boards.html");
  const refusals = await page.evaluate(async () => {
    const green = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
      <rect width="9" height="9" fill="#0f0"/></svg>`;
    const wrong = [{ "named/comet.svg": green, "gems/redd.svg": green }, { "named/comet.svg": "" }];
    const errors = await Promise.all(wrong.map((files) => loadTheme(files).catch(String)));
    await loadTheme({ "named/Star.svg": green });
    const specials = { comet: {}, star: {} };
    await mount({ level: { specials, grid: ["comet star", "star comet"] }, reducedMotion: true });
    return errors;
  });
  assert.match(refusals[0], /no picture "gems\/redd.svg"/);
  assert.match(refusals[1], /"named\/comet.svg" cannot be drawn/);
  await page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    // Chromium warns of repeated reading from the board's own canvas.
    const copy = new OffscreenCanvas(canvas.width, canvas.height);
    const context = copy.getContext("2d", { willReadFrequently: true });
    context.drawImage(canvas, 0, 0);
    const isGreen = (across) => {
      const place = [across * canvas.width, 0.3 * canvas.height, 1, 1];
      return String(context.getImageData(...place).data) === "0,255,0,255";
    };
    return !isGreen(0.3) && isGreen(0.7);
  });
});

test("play resolves after the animation and its events, as the engine would play", async (t) => {
  const page = await visit(t, "boards.html");
  const seen = await page.evaluate(async (level) => {
    await mount({ level });
    const refused = await board.play("a1-a2");
    const playing = board.play("B1-B2");
    await new Promise(requestAnimationFrame);
    const early = [...heard];
    const turn = await playing;
    const late = await board.play("a4-b4");
    const game = new tercet.Game(new tercet.Level(level));
    return {
      refused,
      early,
      turn,
      late,
      heard,
      own: game.play("b1-b2"),
      valid: tercet.verify(board.save()).valid,
    };
  }, cross);
  assert.equal(seen.refused.refusal, "no_match");
  assert.deepEqual(seen.early, crossEvents.slice(0, 1));
  assert.deepEqual(seen.turn, seen.own);
  assert.deepEqual(seen.heard, crossEvents);
  assert.equal(seen.late.refusal, "game_ended");
  assert.ok(seen.valid);
});

test("a deal without a swap ends at once, when its listeners can already use the board", async (t) => {
  const page = await visit(t, "boards.html");
  const seen = await page.evaluate(
    (level) =>
      new Promise((resolve) =>
        mount({ level, onEnd: () => resolve([...heard, board.position().status]) }),
      ),
    { ...cross, grid: ["rgbr", "gbrg", "brgb", "rgbr"] },
  );
  assert.deepEqual(seen, ["no-move", "stuck"]);
});

test("mouse, touch and keyboard each make a move, unless the board is view-only", async (t) => {
  const page = await visit(t, "boards.html", phone);
  await page.evaluate((level) => mount({ level, viewOnly: true }), cross);
  const ends = endsOf("b1-b2", await cellsOf(page, 3), 3);
  await dragByMouse(page, ...ends);
  assert.deepEqual(await page.evaluate(() => board.playedMoves()), []);
  await page.getByRole("img", { name: "Board of 3 columns and 4 rows" }).waitFor();
  await assertAccessible(page);

  const hears = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  const byKeyboard = async () => {
    await page.getByRole("application").focus();
    await page.keyboard.press("ArrowUp");
    await hears("b2, green");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press("Space");
    await hears("b1, red, selected");
    await page.keyboard.press("ArrowDown");
  };
  for (const hand of [dragByMouse, dragByTouch, byKeyboard]) {
    await page.evaluate(() => board.update({ viewOnly: false, moves: [] }));
    await page.evaluate(() => heard.splice(0));
    await hand(page, ...ends);
    await hears("Swapped b1 and b2: 5 gems cleared for 120 points.");
    await page.waitForFunction(() => heard.includes("end stuck"));
    assert.deepEqual(await page.evaluate(() => heard), crossEvents);
  }
});

test("it steps through a game both ways, and bad options leave it as it was", async (t) => {
  const page = await visit(t, "boards.html");
  const seen = await page.evaluate(async (level) => {
    await tercet.init();
    const game = new tercet.Game(new tercet.Level(level), 7);
    const hashes = [game.hash];
    const moves = [0, 1, 2].map(() => {
      const { move } = game.play(game.legalSwaps()[0]);
      hashes.push(game.hash);
      return move;
    });
    await mount({ level, seed: 7, moves: moves.slice(0, 1), viewOnly: true });
    const steps = [2, 3, 2, 0, 2].map((count) => {
      board.update({ moves: moves.slice(0, count) });
      return hashes.indexOf(board.position().hash);
    });
    const errors = [{ moves: ["a1-c3"] }, { level: "{" }, { seed: -1 }, { speed: 0 }].map((bad) => {
      try {
        return board.update(bad);
      } catch (error) {
        return error.name;
      }
    });
    errors.push(await board.play("north").catch((error) => error.name));
    await board.play(moves[2]);
    steps.push(hashes.indexOf(board.position().hash));
    board.undo();
    steps.push(hashes.indexOf(board.position().hash));
    return { steps, errors, moves: heard.filter((event) => event.startsWith("move")).length };
  }, open);
  assert.deepEqual(seen, {
    steps: [2, 3, 2, 0, 2, 3, 2],
    errors: ["TercetError", "TercetError", "RangeError", "RangeError", "TercetError"],
    moves: 1,
  });
});

test("reduced motion follows the system, and drops the particles", async (t) => {
  const page = await visit(t, "boards.html");
  // Time passes only as frames are painted, so a slow machine sees the same ones.
  const mostSprites = () =>
    page.evaluate(async (level) => {
      const context = CanvasRenderingContext2D.prototype;
      const { drawImage, clearRect } = context;
      let [time, count, most] = [0, 0, 0];
      performance.now = () => time;
      context.drawImage = () => (most = Math.max(most, ++count));
      await mount({ level });
      context.clearRect = () => ([time, count] = [time + 20, 0]);
      most = count = 0;
      await board.play("b1-b2");
      board.unmount();
      Object.assign(context, { drawImage, clearRect });
      return most;
    }, cross);
  const lively = await mostSprites();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const calm = await mostSprites();
  assert.ok(lively > calm + 20, `${lively} pictures in a frame, and ${calm} when calm`);
});

test("unmounting settles every promise, and leaves nothing behind", async (t) => {
  const page = await visit(t, "boards.html", { prepare: spyOn });
  await page.mouse.click(500, 500);
  const seen = await page.evaluate(async (level) => {
    await mount({ level, sound: true, speed: 1 });
    const [first, second] = board.position().legal;
    const plays = [board.play(first), board.play(second)];
    while (spy.peaks.length === 0) await new Promise(requestAnimationFrame);
    board.unmount();
    const before = heard.length;
    board.unmount();
    const turns = await Promise.all([...plays, board.play(first)]);
    return {
      first,
      moves: turns.map((turn) => turn && turn.move),
      late: heard.length - before,
      left: host.innerHTML,
    };
  }, open);
  assert.deepEqual(seen, { first: seen.first, moves: [seen.first, null, null], late: 0, left: "" });
  await idle(page);
  await page.waitForFunction(() => [...spy.audio].every(({ state }) => state === "closed"));

  const chrome = await page.context().newCDPSession(page);
  const { result } = await chrome.send("Runtime.evaluate", { expression: "document" });
  const found = await chrome.send("DOMDebugger.getEventListeners", { objectId: result.objectId });
  assert.deepEqual(found.listeners, []);
});

test("a level takes its rulebook from files, and is tapped by touch and by Enter", async (t) => {
  const page = await visit(t, "boards.html", phone);
  const level = { extends: "../house.json", grid: ["gyb", "rrb", "rrr"] };
  const house = {
    rules: { play: "groups", refill: false },
    specials: { comet: { made_by: [5], does: [{ blast: "board" }] } },
  };
  await page.evaluate(
    ([level, house]) => {
      window.files = vue.reactive(new Map([["house.json", house]]));
      const props = { level, files: window.files, path: "levels/first.json", speed: 4 };
      const ref = (component) => (window.board = component);
      vue.createApp(() => vue.h(TercetBoard, { ref, ...listeners, ...props })).mount(host);
    },
    [level, house],
  );
  const hears = (text) => page.getByRole("status").filter({ hasText: text }).waitFor();
  const canvas = page.getByRole("application");
  assert.match(await canvas.getAttribute("aria-description"), /Enter takes a group/);
  await page.evaluate(() => board.play("a1-c3"));
  const [lone, red] = endsOf("a1-b3", await cellsOf(page, 3), 3);
  await page.touchscreen.tap(lone.x, lone.y);
  await hears("A tap on a1 does nothing.");
  await page.touchscreen.tap(red.x, red.y);
  await hears("Made: comet 1.");
  await canvas.focus();
  await page.keyboard.press("Enter");
  await hears("b3, comet, ready to fire");
  await page.keyboard.press("Enter");
  await hears("Fired: comet 1.");
  assert.deepEqual(await page.evaluate(() => board.playedMoves()), ["tap:b3", "tap:b3"]);

  await page.evaluate((house) => window.files.set("house.json", { ...house, moves: 7 }), house);
  await page.waitForFunction(() => board.position().moves_left === 7);
  await page.evaluate(() => window.files.clear());
  await page.getByRole("alert").filter({ hasText: "house.json" }).waitFor();
});

test("the component emits, follows its props by value, shows errors as text and cleans up", async (t) => {
  const page = await visit(t, "boards.html");
  const seen = await page.evaluate(
    async ([cross, open]) => {
      const props = vue.reactive({ level: cross, hud: false });
      const component = vue.ref();
      const render = () =>
        vue.h(TercetBoard, {
          ref: component,
          ...listeners,
          ...props,
          level: { ...props.level },
          moves: [],
          speed: 4,
        });
      const app = vue.createApp(render);
      app.mount(host);
      await component.value.play("b1-b2");
      const events = [...heard];

      const settle = () => component.value.play("a1-c3");
      props.hud = true;
      await settle();
      const kept = component.value.playedMoves();
      props.level = { ...open, "<b>": 1 };
      await settle();
      const problem = host.querySelector("[role=alert]").textContent;
      props.level = open;
      await settle();
      const mended = [
        host.querySelectorAll("[role=alert], canvas").length,
        component.value.position().grid.length,
      ];
      app.unmount();

      const hasty = vue.createApp(render);
      hasty.mount(host);
      const never = component.value.play("a1-a2");
      await Promise.resolve();
      hasty.unmount();
      return { events, kept, problem, mended, never: await never, left: host.innerHTML };
    },
    [cross, open],
  );
  assert.match(seen.problem, /"<b>"/);
  assert.deepEqual(seen, {
    ...seen,
    events: crossEvents,
    kept: ["b1-b2"],
    mended: [1, 6],
    never: null,
    left: "",
  });
});
