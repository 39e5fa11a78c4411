// Levels with large pieces, covers, floors and fences, which no control may lose or break.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { Designer, fileWith, flat, tercet } from "./studio-support.mjs";
import { dragByMouse, root, useSite } from "./support.mjs";

const visit = useSite();
const zipOf = (paths) =>
  zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(join(root, path))])));

/** With one space between the cells of a row. */
function tidy(level) {
  const rows = ["grid", "covers", "floors", "locks"]
    .filter((key) => level[key])
    .map((key) => [key, level[key].map((row) => row.trim().replace(/ +/g, " "))]);
  return { ...level, ...Object.fromEntries(rows) };
}

const things = tidy({
  ...JSON.parse(flat("tests/languages/things.json")),
  spawners: [{ weights: { ".": 9, rock: 1 }, cooldown: { rock: 2 } }],
  budget: { rock: 3 },
});

async function editing(t, level) {
  const designer = await Designer.arrive(visit, t);
  await designer.json.fill(JSON.stringify(level, null, 1));
  await designer.click("Mirror left and right");
  return [designer, async () => tidy(await designer.level())];
}

test("the manor opens, and is saved, linked and playtested as on the command line", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const designer = await Designer.arrive(visit, t, { permissions });
  const paths = ["levels/manor.json", "rulebooks/manor.json", "rulebooks/powerups.json"];
  await designer.open({ "a.zip": zipOf(paths) });
  await designer.holds("Manor");
  assert.equal(await designer.cell("g9").getAttribute("aria-label"), "g9: rack");
  assert.equal(await designer.cell("c8").getAttribute("aria-label"), "c8: random gem, under mud");
  assert.equal(String((await designer.save()).bytes), flat(paths[0]));
  const [{ games, wins }] = tercet("playtest", join(root, paths[0]), "--games", "1000").levels;
  assert.deepEqual(await designer.estimate(), { games, wins });
  await designer.click("Copy link");
  await designer.sees("carries the whole level");
  const path = await designer.page.evaluate("navigator.clipboard.readText()");
  await designer.page.close();
  const friend = await Designer.arrive(visit, t, { path });
  assert.equal(await friend.json.inputValue(), flat(paths[0]));
});

test("every level of the gallery opens", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const paths = readdirSync(join(root, "rulebooks"), { recursive: true })
    .filter((path) => path.endsWith(".json"))
    .map((path) => `rulebooks/${path}`);
  const levels = paths.filter((path) => path.includes("/levels/")).length;
  assert.ok(levels >= 40);
  await designer.open({ "a.zip": zipOf(paths) });
  await designer.sees(`Opened ${levels} levels and ${paths.length - levels} rulebooks.`);
});

test("other edits keep the keys that have no control", async (t) => {
  const [designer, level] = await editing(t, things);
  await designer.click("Crate");
  await designer.stroke("a1");
  await designer.type("Goal: rack", 2);
  await designer.tab("Routes");
  await designer.type("The weight of rock", 4);
  await designer.tab("Pieces");
  await designer.click("turf");
  await designer.page.getByLabel("Clearing a gem on it").click();
  assert.deepEqual(await level(), {
    ...things,
    grid: ["crate b r y g", ...things.grid.slice(1)],
    goals: { ...things.goals, rack: { pieces: 2 } },
    spawners: [{ ...things.spawners[0], weights: { ".": 9, rock: 4 } }],
    pieces: { ...things.pieces, turf: { kind: "floor", damaged_by: [] } },
  });
});

test("a resize moves every thing, and removes the whole of one that it cuts", async (t) => {
  const [designer, level] = await editing(t, things);
  await designer.tab("Level");
  await designer.type("Columns", 6);
  await designer.click("Shift everything right");
  const shifted = (rows) => rows.map((row) => `. ${row}`);
  const moved = {
    ...things,
    grid: shifted(things.grid),
    covers: shifted(things.covers),
    floors: shifted(things.floors),
    fences: [
      ["e1", "f1"],
      ["f2", "f1"],
    ],
  };
  assert.deepEqual(await level(), moved);
  await designer.type("Columns", 5);
  await designer.type("Rows", 3);
  const { grid, covers, floors, fences } = await level();
  assert.deepEqual(
    [grid[2], covers, floors[1], fences],
    [". . . bell y", undefined, ". turf2 . . .", undefined],
  );
});

test("painting over a part removes the whole, and never leaves an error", async (t) => {
  const [designer, level] = await editing(t, { ...things, goals: { red: 9 } });
  await designer.click("Lock 1");
  await designer.stroke("b4 d4");
  assert.equal((await level()).locks[3], ". 1 1 . .");
  await designer.click("Crate");
  await designer.stroke("b3");
  await designer.click("Gap");
  await designer.stroke("e4");
  await designer.stroke("d1");
  const { grid, covers, floors, fences } = await level();
  assert.deepEqual(grid.slice(2), [". crate bell y o", ". . g b* #"]);
  assert.deepEqual([covers, floors[1], fences], [undefined, things.floors[1], [["e2", "e1"]]]);
  tercet("run", fileWith(t, (await designer.save()).bytes));
});

test("large pieces, covers, floors, fences and color slots are painted, picked and erased", async (t) => {
  const { pieces } = things;
  const blank = tidy({ pieces, grid: Array(4).fill(". . . . . .") });
  const [designer, level] = await editing(t, blank);
  const { page } = designer;
  const pick = (cell) => designer.cell(cell).click({ modifiers: ["Alt"] });
  const isTaken = async (name) =>
    (await designer.button(name).first().getAttribute("aria-pressed")) === "true";
  const right = { button: "right" };

  await designer.click("Mirror left and right", "Rack");
  await designer.stroke("a4");
  await designer.click("Mist");
  await designer.stroke("a1");
  await designer.click("Turf 2");
  await designer.stroke("a1 b1");
  await designer.click("Color 3 gem");
  await designer.stroke("a1");
  await designer.click("Fence");
  // A shaky drag along the line under b1 and c1.
  const { x, y, width } = await designer.cell("b1").boundingBox();
  await dragByMouse(
    page,
    { x: x + width / 2, y: y + width - 3 },
    { x: x + 1.5 * width, y: y + width + 3 },
  );
  const { grid, covers, floors, fences } = await level();
  assert.deepEqual(
    [grid, covers[0], floors[0], fences.map((ends) => ends.join("-")).sort()],
    [
      ["3 . . . . 3", ". . . . . .", "rack + . . rack +", "+ + . . + +"],
      "mist + . . mist +",
      "turf2 turf2 . . turf2 turf2",
      ["b1-b2", "c1-c2", "d1-d2", "e1-e2"],
    ],
  );
  assert.equal(await page.locator("button.error").count(), 0);

  for (const name of ["Mist", "Color 3 gem", "Turf 2"]) {
    await pick("a1");
    assert.ok(await isTaken(name), name);
  }
  await designer.stroke("a1 b1", right);
  await designer.click("Fence");
  await pick("c2");
  assert.ok(await isTaken("Fence above"));
  await designer.stroke("b2 c2", right);
  await pick("b1");
  await designer.stroke("b1", right);
  await pick("b4");
  assert.ok(await isTaken("Rack"));
  await designer.stroke("b4", right);
  await designer.stroke("a1", right);
  assert.deepEqual(await level(), blank);
});

test("a piece is renamed in triggers and drains, and removed from every key", async (t) => {
  const pieces = {
    ...things.pieces,
    bell: { ...things.pieces.bell, on: { turn: [{ become: "tin:b", unless: "tin" }] } },
    mist: { ...things.pieces.mist, drained_by: "tin" },
    tin: { needs: ["red", "blue"], damaged_by: ["blast"] },
  };
  const [designer, level] = await editing(t, { ...things, pieces });
  await designer.tab("Pieces");
  const remove = (name) => designer.click(name, "Remove the piece");
  await remove("tin");
  await designer.sees("It is named by bell");
  await designer.type("Name of the piece", "urn");
  const renamed = JSON.parse(JSON.stringify(pieces).replaceAll('"tin', '"urn'));
  assert.deepEqual((await level()).pieces, renamed);

  for (const name of ["mist", "rack", "turf"]) await remove(name);
  await designer.sees("Removed turf, also from the board");
  const { grid, covers, floors, goals } = await level();
  assert.deepEqual(
    [grid[3], covers, floors, goals],
    [". . g b* p", undefined, undefined, undefined],
  );
});
