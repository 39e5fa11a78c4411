// The Studio imports the levels that the command line does, by the mapping that it keeps.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { deflateSync, gzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { Designer, folderWith, smallLevel, tercet } from "./studio-support.mjs";
import { assertAccessible, root, useSite } from "./support.mjs";

const visit = useSite();

async function giveTokens({ page }, tile, tokens) {
  const field = page.getByLabel(`Tile ${tile}`, { exact: true });
  await field.fill(tokens);
  await field.press("Enter");
}

async function savedPack(designer) {
  const save = () => designer.click("Save", "The pack, as a zip Ctrl+Shift+S");
  const files = Object.entries(unzipSync((await designer.download(save)).bytes));
  return Object.fromEntries(files.map(([path, bytes]) => [path, strFromU8(bytes)]));
}

/** Gives the names of the levels that `tercet import` makes, which must be those of the pack. */
function assertSameByCommand(t, pack, sources) {
  const folder = folderWith(t, { ...pack, ...sources });
  const before = readdirSync(folder);
  const [source] = Object.keys(sources);
  const [mapping, output] = [join(folder, "mapping.json"), join(folder, "made")];
  tercet("import", join(folder, source), "--mapping", mapping, "--output", output);
  const names = readdirSync(output);
  for (const name of names) {
    assert.ok(before.includes(name), `The pack has no ${name}.`);
    assert.equal(readFileSync(join(output, name), "utf8").replace('"../', '"'), pack[name]);
  }
  return names;
}

test("a sheet is imported with its mapping, and the next import starts from that", async (t) => {
  const example = (name) => readFileSync(join(root, "examples/import", name), "utf8");
  const sheet = { "levels.csv": example("levels.csv") };
  const designer = await Designer.arrive(visit, t);
  await designer.open({ ...sheet, "mapping.json": example("mapping.json") });
  await giveTokens(designer, "L", "lokc");
  await designer.sees("1 error");
  assert.ok(await designer.button("Import").isDisabled());
  await giveTokens(designer, "L", "lock");
  await assertAccessible(designer.page);
  await designer.click("Import 6 levels");

  const pack = await savedPack(designer);
  assert.equal(pack["mapping.json"], example("mapping.json"));
  assert.equal(assertSameByCommand(t, pack, sheet).length, 6);

  await designer.page.reload();
  await designer.open(sheet);
  await designer.click("Import 6 levels");
  await designer.sees("Added 0 levels. The pack had 6 levels already.");
});

function layer(name, compression, pack, tiles) {
  const data = pack(Uint32Array.from(tiles)).toString("base64");
  return `<layer name="${name}" width="5" height="5">
  <data encoding="base64" compression="${compression}">${data}</data></layer>`;
}

const cells = (usual, others) => Array.from({ length: 25 }, (_, cell) => others[cell] ?? usual);

const cellar = (turns) => `<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="5" height="5" tilewidth="8" tileheight="8">
 <properties><property name="id" value="cellar"/><property name="Turns" value="${turns}"/></properties>
 <tileset firstgid="1" source="../art/things.tsx"/>
 <!-- <layer> -->
 ${layer("Board", "zlib", deflateSync, cells(1, { 0: 0, 12: 2 }))}
 ${layer("Slime", "gzip", gzipSync, cells(0, { 6: 3, 7: 3 }))}
</map>`;
const tileset = '<tileset name="things" tilewidth="8" tileheight="8" tilecount="3" columns="3"/>';

test("a Tiled map is mapped by the controls, and replaces the level with its id", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.open({
    "pack.json": '{"tercet_pack": 1, "levels": ["first.json"]}',
    "rules.json": '{"pieces": {"safe": {"layers": 1}}}',
    "first.json": smallLevel("First", '"extends": "rules.json",'),
  });
  await designer.holds("First");
  await designer.open({ "cellar.tmx": cellar(9) });
  await designer.sees(/things.tsx cannot be opened/);
  const chooser = page.waitForEvent("filechooser");
  await designer.click("Add files…");
  await (await chooser).setFiles(join(folderWith(t, { "things.tsx": tileset }), "things.tsx"));
  await designer.sees(/^cellar.tmx, line 7, .*Board, cell c3/);

  const tiles = { "things:0": ".", "things:1": "safe", "things:2": "2" };
  for (const [tile, token] of Object.entries(tiles)) await giveTokens(designer, tile, token);
  await page.getByLabel("A cell without a tile").selectOption("A gap");
  await page.getByLabel("Layer Slime").selectOption("jelly");
  await page.getByLabel("Property Turns").selectOption("moves");
  await designer.type("goals", "jelly, red 5");
  await page.getByLabel("Extend the rulebook rules.json").check();
  await designer.click("Import 1 level");

  await designer.open({ "cellar.tmx": cellar(12), "things.tsx": tileset });
  await designer.click("Import 1 level");
  await designer.sees("Replaced 1 open level.");
  const pack = await savedPack(designer);
  const { moves, goals, extends: rulebook } = JSON.parse(pack["cellar.json"]);
  assert.deepEqual([moves, goals, rulebook], [12, { jelly: "all", red: 5 }, "rules.json"]);
  const sources = { "cellar.tmx": cellar(12).replace("../art/", ""), "things.tsx": tileset };
  assert.deepEqual(assertSameByCommand(t, pack, sources), ["cellar.json"]);
});
