// Drawing, testing, tuning and watching a level.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Designer, fileWith, levelText, smallLevel, tercet } from "./studio-support.mjs";
import { assertAccessible, dragByTouch, phone, useSite } from "./support.mjs";

const visit = useSite();

function nativePlaytest(t, text, ...options) {
  return tercet("playtest", fileWith(t, text), "--games", "1000", ...options).levels[0];
}

test("a level is drawn, tuned as the command line tunes it, saved and opened again", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.click("New level");
  await designer.type("Name", "Jam Jar");
  await designer.type("Moves", 8);
  await designer.tab("Level");
  await designer.type("Columns", 6);
  await designer.type("Rows", 6);
  await designer.tab("Paint");
  await designer.click("Gap");
  await designer.stroke("a1");
  await designer.click("Jelly 1", "Box");
  await designer.stroke("b3 c4");
  await designer.click("Goal", "Jelly all 8");
  await designer.type("Goal: red", 15);
  const drawn = await designer.json.inputValue();
  assert.equal(JSON.parse(drawn).grid[0], "# . . . . #");
  assert.deepEqual(JSON.parse(drawn).jelly.slice(1, 4), [
    ". . . . . .",
    ". 1 1 1 1 .",
    ". 1 1 1 1 .",
  ]);

  await designer.type("Target win rate, in percent", 40);
  await designer.click("Tune");
  await designer.sees("Tuned Jam Jar to");
  const { name, bytes } = await designer.save();
  assert.equal(name, "jam-jar.json");
  assert.deepEqual(tercet("check", fileWith(t, bytes)).warnings, []);
  const native = fileWith(t, drawn);
  tercet("tune", native, "--win-rate", "40%", "--keep-all", "--in-place");
  assert.equal(String(bytes), readFileSync(native, "utf8"));
  await assertAccessible(page);

  await page.keyboard.press("Control+z");
  assert.equal(await designer.json.inputValue(), drawn);
  await designer.click("Remove this level");
  await designer.open({ [name]: bytes });
  await designer.holds("Jam Jar");
  assert.equal(await designer.cell("e4").getAttribute("aria-label"), "e4: random gem, jelly 1");
});

test("the playtest equals the command line's, and a stale one is dropped", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  const text = levelText("blockers.json").replace('"moves": 30', '"moves": 14');
  await designer.open({ "blockers.json": text });
  await designer.holds("Blockers");
  await page.getByText("Playtest settings").click();
  await designer.type("Seed", "18446744073709551615");
  const native = nativePlaytest(t, text, "--seed", "18446744073709551615");
  assert.deepEqual(await designer.estimate(), { games: 1000, wins: native.wins });
  const left = Math.max(native.jelly_left[6][4], native.blockers_left[6][4]);
  await designer.click("Heat map");
  const share = Math.round((100 * left) / (1000 - native.wins));
  assert.equal(await designer.cell("e7").innerText(), String(share));

  // Each game of this one takes a million moves, so its first estimate would take minutes.
  const endless = smallLevel("Endless").replace("6,", "1000000,").replace("12", "1e12");
  await designer.json.fill(endless);
  await page.locator("[data-state=stale]").waitFor();
  await designer.json.fill(smallLevel("Quick"));
  await page.getByRole("button", { name: /^Greedy/ }).click();
  const quick = nativePlaytest(
    t,
    smallLevel("Quick"),
    "--seed",
    "18446744073709551615",
    "--bot",
    "greedy",
  );
  assert.deepEqual(await designer.estimate(), { games: 1000, wins: quick.wins });

  // Nor does it hold up the others from elsewhere in the pack.
  await designer.json.fill(endless);
  await designer.open({ "quick.json": smallLevel("Quick").replace("12", "13") });
  await designer.holds("Quick");
  assert.equal((await designer.estimate()).games, 1000);
});

test("every panel edits the level, and problems are marked on their cells", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.json.fill(smallLevel("All"));
  await page.getByRole("grid").press("m");
  await designer.click("Portal");
  await designer.stroke("a5");
  await designer.stroke("f1");
  await designer.click("Conveyor");
  await designer.stroke("b3 e3 d3");
  await designer.tab("Pieces");
  await designer.click("New blocker");
  await designer.type("Name of the piece", "Egg");
  await page.getByLabel("Swaps and falls").check();
  await designer.click("Close");
  await designer.stroke("c2");
  await assertAccessible(page);
  await designer.tab("Routes");
  await designer.click("Paint a new spawner");
  await designer.stroke("c1");
  await page.getByLabel("Add a weight").last().selectOption("egg");
  await page.getByLabel("Add a cap").selectOption("egg");
  await designer.tab("Rules");
  await page.getByLabel("Flyers", { exact: true }).check();
  await designer.tab("Level");
  await designer.type("Weight of red", 2);

  const { portals, conveyors, pieces, spawners, rules, colors, grid } = await designer.level();
  assert.deepEqual(
    { portals, conveyors, pieces, spawners, rules, red: colors.red, row: grid[1] },
    {
      portals: [["a5", "f1"]],
      conveyors: [["b3", "c3", "d3"]],
      pieces: { egg: { loose: true, damaged_by: ["match", "blast"] } },
      spawners: [{}, { cells: ["c1"], weights: { ".": 10, egg: 1 }, caps: { egg: 1 } }],
      rules: { specials: ["line", "bomb", "prism", "flyer"] },
      red: 2,
      row: ". . egg . . .",
    },
  );

  await page.getByRole("grid").press("k");
  await designer.stroke("c3");
  assert.match(await designer.cell("c3").getAttribute("aria-label"), /error: Nothing fixed/);
  await page.keyboard.press("Control+s");
  await designer.sees("Not saved: All has an error. Nothing fixed");
  await assertAccessible(page);
  for (const key of ["Delete", "ArrowDown", "j", "Shift+ArrowRight"])
    await page.keyboard.press(key);
  await designer.sees("No errors or warnings.");
  assert.equal((await designer.level()).jelly[3], ". . 1 1 . .");
  await page.keyboard.press("Control+z");
  assert.equal((await designer.level()).jelly, undefined);
});

test("a bot's games can be stepped through, and the level played", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.json.fill(smallLevel("Watched"));
  for (const [button, status] of [
    ["Watch a win", "won"],
    ["Watch a loss", "lost"],
  ]) {
    await designer.click(button);
    await designer.sees("The deal.");
    await designer.click("One move on");
    await designer.sees(/^1 of \d/);
    await designer.click("Play on");
    await designer.sees(`The game is ${status}`);
    const { bytes } = await designer.download(() => designer.click("Save replay"));
    assert.equal(tercet("verify", fileWith(t, bytes)).status, status);
    await page.keyboard.press("Escape");
  }
  await designer.click("Play");
  await page.locator("dialog canvas:focus").waitFor();
  await assertAccessible(page);
  const { bytes } = await designer.download(() => designer.click("Save replay"));
  assert.equal(JSON.parse(bytes).level.name, "Watched");
});

test("a generated level is the command line's", async (t) => {
  const designer = await Designer.arrive(visit, t);
  await designer.click("Generate", "Jelly");
  for (const label of ["Columns", "Rows", "Seed"]) await designer.type(label, 6);
  await designer.click("Generate");
  await designer.sees("from seed 6");
  const file = fileWith(t, "");
  const options = "--win-rate 50% --mechanics jelly --size 6x6 --seed 6".split(" ");
  tercet("generate", ...options, "--output", file);
  assert.equal(await designer.json.inputValue(), readFileSync(file, "utf8"));
});

test("on a phone, a finger paints and nothing is wider than the screen", async (t) => {
  const designer = await Designer.arrive(visit, t, phone);
  const { page } = designer;
  const center = async (name) => {
    const { x, y, width } = await designer.cell(name).boundingBox();
    return { x: x + width / 2, y: y + width / 2 };
  };
  await dragByTouch(page, await center("a2"), await center("b2"));
  await page.getByRole("gridcell", { name: "h2: crate" }).waitFor();
  assert.equal(await page.evaluate("document.documentElement.scrollWidth"), phone.viewport.width);
  await assertAccessible(page);
});
