// Levels with their own specials and boosters, which no control may lose.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { zipSync } from "fflate";
import { Designer, fileWith, flat, levelText, smallLevel, tercet } from "./studio-support.mjs";
import { root, useSite } from "./support.mjs";

const visit = useSite();
const bytesOf = (path) => readFileSync(join(root, path));

test("a level opens with its rulebook, and is saved, linked and played whole", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const designer = await Designer.arrive(visit, t, { permissions });
  const { page } = designer;
  await designer.open({ "groups.json": levelText("groups.json") });
  await designer.sees("It extends the rulebook ../rulebooks/groups.json. Open that file first");
  await designer.open({ "groups.json": '{"tercet": 2, "specials": {\n"keg": {"dose": []}}}' });
  await designer.open({ "groups.json": levelText("groups.json") });
  await designer.sees(/Cannot open groups.json: .*rulebooks\/groups.json.*line 2/);
  await designer.open({ "groups.json": bytesOf("rulebooks/groups.json") });
  await designer.open({ "groups.json": levelText("groups.json") });
  await designer.holds("Groups");
  assert.equal(String((await designer.save()).bytes), flat("levels/groups.json"));

  await designer.open({
    "few.json": '{"moves": 7}',
    "heir.json": '{"extends": "few.json", "name": "Heir", "grid": ["..."]}',
  });
  await designer.holds("Heir");
  assert.equal((await designer.level()).moves, 7);

  const paths = ["levels/powerups.json", "rulebooks/powerups.json"];
  await designer.open({
    "a.zip": zipSync(Object.fromEntries(paths.map((path) => [path, bytesOf(path)]))),
  });
  await designer.sees("Opened 1 level and 1 rulebook. A level with a rulebook now holds its own");
  await designer.click("Copy link");
  await designer.sees("carries the whole level");
  const path = await page.evaluate("navigator.clipboard.readText()");
  await page.close();

  const friend = await Designer.arrive(visit, t, { path });
  assert.equal(await friend.json.inputValue(), flat(paths[0]));
  await friend.click("Play");
  await friend.page.locator("dialog [tabindex]:focus").waitFor();
  const replay = await friend.download(() => friend.click("Save replay"));
  assert.ok(tercet("verify", fileWith(t, replay.bytes), "--level", join(root, paths[0])).valid);
});

test("the controls keep what they cannot show", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const level = JSON.parse(flat("tests/languages/sparks.json"));
  level.rules = { ...level.rules, hits: "each", aim: "best", specials: ["spark", "rocket"] };
  await designer.json.fill(JSON.stringify(level, null, 1));
  await designer.click("Keg");
  await designer.stroke("b4");
  await designer.click("Goal", "Wishes");
  await designer.tab("Rules");
  await designer.page.getByLabel("Each step multiplies points").click();
  await designer.tab("Pieces");
  await designer.click("straw", "Remove the piece");
  await designer.sees("It is named by");
  await designer.type("Name of the piece", "hay");

  const edited = await designer.level();
  assert.deepEqual(edited.grid[3].split(/ +/), ["r+disco", "keg", "keg", "y"]);
  assert.deepEqual(edited, {
    ...JSON.parse(JSON.stringify(level).replaceAll("straw", "hay")),
    grid: edited.grid,
    goals: { ...level.goals, wishes: 3 },
    rules: { ...level.rules, multiplier: false },
  });
});

test("the playtest of a level with a rulebook equals the command line's", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const level = { ...JSON.parse(flat("levels/groups.json")), moves: 8, goals: { rocket: 3 } };
  await designer.json.fill(JSON.stringify(level));
  const saved = fileWith(t, (await designer.save()).bytes);
  const [{ games, wins }] = tercet("playtest", saved, "--games", "1000").levels;
  assert.ok(wins > 0 && wins < games);
  assert.deepEqual(await designer.estimate(), { games, wins });
});

test("turning a predefined special on keeps the level's own", async (t) => {
  const designer = await Designer.arrive(visit, t);
  await designer.json.fill(flat("levels/powerups.json"));
  await designer.tab("Rules");
  await designer.page.getByLabel("Bombs").check();
  const { rules, specials } = await designer.level();
  assert.deepEqual(rules.specials.sort(), ["bomb", ...Object.keys(specials)].sort());
});

test("one member of a family is switched off, and the other is still made", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const level = JSON.parse(flat("levels/groups.json"));
  level.rules.specials = ["keg", "rocket"];
  await designer.json.fill(JSON.stringify(level));
  await designer.tab("Rules");
  const box = (name) => designer.page.getByRole("checkbox", { name });
  await box("Rocket up").uncheck();
  assert.deepEqual((await designer.level()).rules.specials.sort(), ["keg", "rocket_across"]);
  assert.equal(await box("Disco").isChecked(), false);
  assert.equal(await box("Bombs").count(), 0);
});

test("a special with a digit in its name is painted in any color", async (t) => {
  const designer = await Designer.arrive(visit, t);
  await designer.json.fill(smallLevel("Digits", '"specials": {"x2gem": {"colored": true}},'));
  await designer.click("Random x2gem", "Blue x2gem");
  await designer.stroke("a1");
  assert.match((await designer.level()).grid[0], /^b\+x2gem /);
});
