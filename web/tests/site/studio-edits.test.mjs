// The edits of studio.wasm, without a browser.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { call } from "./studio-engine.mjs";
import { flat, levelText } from "./studio-support.mjs";
import { root } from "./support.mjs";

const edit = (text, change) =>
  JSON.parse(call("studio_edit", JSON.stringify({ text, edit: change })));
const inspect = (text) => JSON.parse(call("studio_inspect", text));

const plain = { erase: false, fill: false, mirror_columns: false, mirror_rows: false };
const paint = (layer, value, cells, options) => ({
  kind: "paint",
  layer,
  value,
  cells,
  ...plain,
  ...options,
});

/** A board of 3x3, whose cells are numbered 0 to 8, after some edits. */
function after(keys, ...edits) {
  return JSON.parse(edits.reduce(edit, JSON.stringify({ grid: ["...", "...", "..."], ...keys })));
}

test("mirroring turns flow, portals and conveyors around", () => {
  const both = { mirror_columns: true, mirror_rows: true };
  const across = { mirror_columns: true };
  assert.deepEqual(after({}, paint("flow", ">", [0], both)).flow, ["> v <", "v v v", "> v <"]);
  assert.deepEqual(after({}, paint("flow", "along", [0, 3, 4], across)).flow, [
    "v v v",
    "> > <",
    "v v v",
  ]);
  assert.deepEqual(after({}, paint("portal", "", [6, 1], across)).portals, [
    ["c3", "b1"],
    ["a3", "b1"],
  ]);
  assert.deepEqual(after({}, paint("conveyor", "", [3, 4, 5], across)).conveyors, [
    ["a2", "b2", "c2"],
  ]);
});

test("a gap takes away what was on its cell, and takes nothing new", () => {
  const full = {
    jelly: ["1..", "...", "..."],
    locks: ["1..", "...", "..."],
    portals: [["a1", "c3"]],
    conveyors: [["a1", "b1"]],
    spawners: ["a1", "b1"],
  };
  assert.deepEqual(
    after(full, paint("piece", "#", [0]), paint("jelly", "2", [0]), paint("locks", "1", [0])),
    { grid: ["#..", "...", "..."], spawners: ["b1"] },
  );
});

test("fill stops at other pieces", () => {
  const { grid } = after({ grid: [".r.", "r..", "..."] }, paint("piece", "b", [8], { fill: true }));
  assert.deepEqual(grid, [".rb", "rbb", "bbb"]);
});

test("large things are laid whole, side by side, and where they fit", () => {
  const pieces = { log: { size: [2, 1] }, mat: { kind: "cover", size: [2, 1] } };
  const rows = (key, keys, ...edits) =>
    after({ pieces, ...keys }, ...edits)[key]?.map((row) => row.trim().replace(/ +/g, " "));
  const wide = { grid: [". . . . ."] };
  const across = { mirror_columns: true };
  assert.deepEqual(rows("grid", wide, paint("piece", "log", [0, 1, 2, 3])), ["log + log + ."]);
  assert.deepEqual(rows("grid", wide, paint("piece", "log", [4])), [". . . log +"]);
  assert.deepEqual(rows("grid", wide, paint("piece", "log", [1], across)), [". log + . ."]);
  assert.deepEqual(rows("grid", wide, paint("piece", "log", [0, 1, 2], { box: true })), [
    "log + . . .",
  ]);
  assert.deepEqual(
    rows("grid", { grid: [". r . . ."] }, paint("piece", "log", [4], { fill: true })),
    [". r log + ."],
  );
  assert.deepEqual(rows("grid", wide, paint("piece", "log", [0]), paint("piece", "log", [1])), [
    ". log + . .",
  ]);
  assert.equal(rows("covers", { grid: [". # _ _"] }, paint("piece", "mat", [0, 1, 2])), undefined);
  assert.equal(rows("locks", { ...wide, locks: ["1...."] }, paint("piece", "mat", [0])), undefined);
  assert.throws(() => after({ pieces, grid: ["."] }, paint("piece", "log", [0])), /too small/);
});

test("a fence stands only between two cells, once, until the eraser takes it", () => {
  const fences = [paint("fence", ">", [0, 2, 3]), paint("fence", "<", [1])];
  const keys = { grid: ["...", ".#.", "..."] };
  assert.deepEqual(after(keys, ...fences).fences, [["a1", "b1"]]);
  assert.deepEqual(after(keys, ...fences, paint("all", "", [1], { erase: true })), keys);
});

test("default spawners and exits are spelled out only when they change", () => {
  const erase = { erase: true };
  assert.deepEqual(after({}, paint("spawner", "0", [0]), paint("exit", "", [8])), after({}));
  assert.deepEqual(after({}, paint("spawner", "1", [0])).spawners, [{}, "a1"]);
  assert.deepEqual(after({}, paint("spawner", "1", [0]), paint("spawner", "0", [0])), after({}));
  assert.deepEqual(after({}, paint("spawner", "0", [1], erase)).spawners, [
    { cells: ["a1", "c1"] },
  ]);
  assert.deepEqual(after({}, paint("spawner", "0", [0, 1, 2], erase)).spawners, []);
  assert.deepEqual(after({}, paint("exit", "", [7], erase)).exits, ["a3", "c3"]);
});

test("resizing carries every layer and listed cell along", () => {
  const keys = { grid: ["r..", "...", "..."], flow: ["<<<", "<<<", "<<<"], exits: ["a1", "a3"] };
  assert.deepEqual(after(keys, { kind: "resize", width: 4, height: 2, left: 1, top: 0 }), {
    grid: [".r..", "...."],
    flow: ["<<<<", "<<<<"],
    exits: ["b1"],
  });
  assert.throws(
    () => after({}, { kind: "resize", width: 17, height: 3, left: 0, top: 0 }),
    /1 to 16/,
  );
});

test("an author's piece is removed everywhere, unless another names it", () => {
  const withPiece = (name) => ({
    pieces: { [name]: { loose: true } },
    grid: [`${name}2 . .`, ".    . ."],
    goals: { [name]: 3, red: 5 },
    spawners: [{ weights: { ".": 9, [name]: 1 }, caps: { [name]: 2 } }],
  });
  assert.deepEqual(after(withPiece("egg"), { kind: "remove_piece", name: "egg" }), {
    grid: [". . .", ". . ."],
    goals: { red: 5 },
    spawners: [{ weights: { ".": 9 } }],
  });
  const named = withPiece("egg");
  named.pieces.hen = { on: { hit: [{ place: "egg2", in: "beside" }] } };
  assert.throws(() => after(named, { kind: "remove_piece", name: "egg" }), /An effect names/);
});

/** The text after each of 15 random strokes or resizes. The same `seed` gives the same ones. */
function* randomEdits(text, seed) {
  let state = seed;
  const roll = (sides) => (state = (state * 48271) % 2147483647) % sides;
  const common =
    "piece # piece _ piece wall piece r* piece acorn jelly 2 locks 1 flow ^ flow along spawner 1 exit . portal . conveyor . fence > piece 3 all .".split(
      " ",
    );
  for (let round = 0; round < 15; round++) {
    const { width, height, blockers } = inspect(text).design;
    const own = blockers.filter((blocker) => blocker.own).flatMap(({ name }) => ["piece", name]);
    const brushes = [...common, ...own];
    const place = 2 * roll(brushes.length / 2);
    const cells = [0, 0, 0].map(() => roll(width * height));
    const options = { erase: roll(4) === 0, mirror_columns: roll(2) === 0, fill: roll(20) === 0 };
    const resize = {
      kind: "resize",
      width: 4 + roll(6),
      height: 4 + roll(6),
      left: roll(3) - 1,
      top: roll(3) - 1,
    };
    text = edit(
      text,
      roll(10) ? paint(brushes[place], brushes[place + 1], cells, options) : resize,
    );
    yield text;
  }
}

function assertDrawable(text) {
  const picture = { text, cell: 20, left: 0, top: 0, deal: true };
  assert.ok(call("studio_draw_board", JSON.stringify(picture)).length > 0);
}

test("random strokes leave every showcase level drawable, with its comment", () => {
  for (const [index, name] of readdirSync(join(root, "levels/showcase")).entries()) {
    for (const text of randomEdits(`// Mine.\n${levelText(`showcase/${name}`)}`, index + 1)) {
      assert.ok(text.startsWith("// Mine.\n") && inspect(text).editable, text);
      assertDrawable(text);
    }
  }
});

test("random strokes break no large piece, cover, floor or fence of the gallery", () => {
  const folder = "rulebooks/elements/levels";
  const paths = readdirSync(join(root, folder)).map((name) => `${folder}/${name}`);
  for (const [index, path] of [...paths, "levels/manor.json"].entries()) {
    const whole = flat(path);
    assert.deepEqual(inspect(whole).errors, [], path);
    for (const text of randomEdits(whole, index + 1)) {
      const broken = inspect(text).errors.filter(
        ({ key, message }) =>
          /^(covers|floors|fences)/.test(key) || /"\+"| wide and /.test(message),
      );
      assert.deepEqual(broken, [], text);
      assert.deepEqual(JSON.parse(text).pieces, JSON.parse(whole).pieces);
      assertDrawable(text);
    }
  }
});
