// The Studio on a folder, served by `tercet studio`.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Designer, folderWith, smallLevel, tercet } from "./studio-support.mjs";
import { assertAccessible, root, useSite } from "./support.mjs";

const visit = useSite();

const rules = `{
  "pieces": {
    "safe": {"layers": 1} // Soft for now.
  }
}
`;
const safeLevel = (name, moves) => `{
  "extends": "../rules.json",
  "id": "${name.toLowerCase()}",
  "name": "${name}",
  "colors": 5,
  "moves": ${moves}, // Tight.
  "goals": {"safe": "all"},
  "grid": [". . . . .", ". . . . .", ". . safe . .", ". . . . .", ". . . . ."]
}
`;
const pack = `{
  "tercet_pack": 1,
  "levels": [
    "levels/b.json",
    "levels/a.json",
    "levels/plain.json"
  ],
  "chapters": [{"name": "Vaults", "first": "levels/b.json"}],
  "curve": [0.9, 0.5, 0.1]
}
`;

function filesIn(folder) {
  const write = (path, text) => writeFileSync(join(folder, path), text);
  const read = (path) =>
    existsSync(join(folder, path)) ? readFileSync(join(folder, path), "utf8") : null;
  /** Waits for the file to have that text, or a text that matches; null is no file. */
  const holds = async (path, wanted) => {
    const fits = () =>
      wanted instanceof RegExp ? wanted.test(read(path) ?? "") : read(path) === wanted;
    for (let tries = 0; tries < 1000 && !fits(); tries++) await pause(20);
    assert.ok(fits(), `${path} has ${read(path)}`);
  };
  return { folder, write, read, holds };
}

function project(t) {
  const files = filesIn(folderWith(t, { "rules.json": rules, "pack.json": pack }));
  mkdirSync(join(files.folder, "levels"));
  files.write("levels/a.json", safeLevel("Alpha", 3));
  files.write("levels/b.json", safeLevel("Beta", 5));
  files.write("levels/plain.json", smallLevel("Plain"));
  return files;
}

async function arrive(t, folder) {
  const server = spawn(join(root, "build/bin/tercet"), ["studio", folder, "--port", "0", "--json"]);
  t.after(() => server.kill("SIGINT"));
  const [line] = await once(server.stdout, "data");
  return Designer.arrive(visit, t, { path: JSON.parse(line).url, mayLog: /status of 409/ });
}

test("edits go straight into the files, and changes on disk appear", async (t) => {
  const { folder, write, read, holds } = project(t);
  const designer = await arrive(t, folder);
  assert.deepEqual(await designer.titles(), ["Beta", "Alpha", "Plain"]);
  const [{ games, wins }] = tercet("playtest", join(folder, "levels/b.json")).levels;
  assert.deepEqual(await designer.estimate(), { games, wins });
  await designer.type("Moves", 7);
  await holds("levels/b.json", safeLevel("Beta", 7));

  write("levels/b.json", safeLevel("Pulled", 4));
  await designer.holds("Pulled");
  write("levels/new.json", smallLevel("New"));
  rmSync(join(folder, "levels/plain.json"));
  await designer.page.getByTitle("Plain").waitFor({ state: "detached" });
  await designer.cards.filter({ hasText: "New" }).waitFor();
  write("levels/plain.json", smallLevel("Plain"));
  await designer.cards.filter({ hasText: "Plain" }).waitFor();
  assert.deepEqual([read("rules.json"), read("pack.json")], [rules, pack]);

  await designer.click("Move this level later");
  await holds("pack.json", /a\.json",\s+"levels\/b\.json/);
  const { curve, chapters } = JSON.parse(read("pack.json"));
  assert.deepEqual([curve, chapters[0].first], [[0.5, 0.9, 0.1], "levels/a.json"]);

  await designer.click("Copy this level");
  await holds("levels/b-copy.json", /"id": "pulled-2"/);
  await designer.click("Remove this level");
  await holds("levels/b-copy.json", null);
  await designer.page.reload();
  await designer.click("Open", "The bin…", "Restore Pulled copy", "Close", "New level");
  await holds("levels/b-copy.json", /Pulled copy/);
  await holds("pack.json", /level-6/);
  assert.match(read("levels/level-6.json"), /"extends": "..\/rules.json"/);
  assert.deepEqual(tercet("check", join(folder, "pack.json")).errors, []);
});

test("a renamed file keeps its folder and its place, and replaces no other", async (t) => {
  const { folder, read, holds } = project(t);
  const designer = await arrive(t, folder);
  await designer.tab("Level");
  await designer.type("File", "levels/a.json");
  await holds("levels/a-2.json", safeLevel("Beta", 5));
  await holds("levels/b.json", null);
  await holds("pack.json", /a-2/);
  const { levels, chapters, curve } = JSON.parse(read("pack.json"));
  assert.deepEqual(levels, ["levels/a-2.json", "levels/a.json", "levels/plain.json"]);
  assert.deepEqual([chapters[0].first, curve], ["levels/a-2.json", [0.9, 0.5, 0.1]]);
  assert.equal(read("levels/a.json"), safeLevel("Alpha", 3));

  await designer.type("File", "../up");
  await holds("levels/up.json", safeLevel("Beta", 5));
  await holds("levels/a-2.json", null);
  await holds("pack.json", /up\.json/);
});

test("a clash keeps both versions", async (t) => {
  const { folder, write, holds } = project(t);
  const designer = await arrive(t, folder);
  await designer.page.route(
    "**/api/save",
    (route) => {
      write("levels/b.json", safeLevel("Theirs", 5));
      return route.continue();
    },
    { times: 1 },
  );
  await designer.type("Moves", 9);
  await designer.sees("Your version is now levels/b-mine.json");
  await holds("levels/b-mine.json", safeLevel("Beta", 9));
  await holds("levels/b.json", safeLevel("Theirs", 5));
});

test("levels are found and tuned by their targets, for the pack's bot", async (t) => {
  const { folder, write, read, holds } = project(t);
  write("hasty.json", '{"tercet_bot": 1, "overlooks": 0.8}');
  write("pack.json", pack.replace('"curve": [0.9, 0.5, 0.1]', '"bot": "hasty.json"'));
  const designer = await arrive(t, folder);
  const { page } = designer;
  await designer.sees("The hasty bot wins");
  await designer.click("Tune to a curve…");
  await designer.type("Wanted win rate of level 2", "1 to 99");
  await designer.type("Wanted win rate of level 3", "80-95%");
  await designer.type("Chapter that starts at level 3", "Open air");
  await holds("levels/a.json", /"target": \[0.01, 0.99\]/);
  await page.getByRole("dialog").getByLabel("Show only").selectOption("Off target");
  await designer.sees("too hard");
  assert.equal(await page.locator("dialog tbody tr").count(), 1);
  await assertAccessible(page);
  await designer.click("Tune the 1 off target");
  await designer.sees("Tuned 1 of 1 level");
  await holds("levels/plain.json", /"stars"/);
  const { levels } = tercet("playtest", folder, "--expect", "targets");
  assert.deepEqual(
    levels.map(({ chapter }) => chapter),
    ["Vaults", "Vaults", "Open air"],
  );
  assert.equal(read("levels/b.json"), safeLevel("Beta", 5));

  await page.getByRole("dialog").getByLabel("Show only").selectOption("With safe");
  await page.getByRole("dialog").getByLabel("Search the pack").fill("vaults ALP");
  assert.deepEqual(await designer.titles(), ["Alpha"]);
});

test("calibrations, boosters, reports and deals give the command line's figures", async (t) => {
  const { folder, write } = project(t);
  write("players.json", '{"tercet_calibration": 1, "bot": "greedy", "intercept": -1, "slope": 1}');
  write("pack.json", pack.replace('"curve": [0.9, 0.5, 0.1]', '"calibration": "players.json"'));
  write("levels/b.json", safeLevel("Beta", 1));
  const level = join(folder, "levels/b.json");
  const percent = (rate, digits = 0) => `${(100 * rate).toFixed(digits)}%`;
  const designer = await arrive(t, folder);
  const [players] = tercet("playtest", level, "--calibration", join(folder, "players.json")).levels;
  await designer.sees(`Players would win about ${percent(players.predicted_win_rate)}`);

  await designer.page.getByText("With boosters").click();
  await designer.page.getByLabel("Hammer").selectOption("1");
  const [aided] = tercet("playtest", level, "--bot", "greedy", "--boosters", "hammer").levels;
  await designer.sees(
    `${percent(aided.win_rate, 1)} with them, and ${percent(players.win_rate, 1)} without`,
  );

  await designer.click("Tune to a curve…");
  const outputs = folderWith(t, {});
  execFileSync(
    join(root, "build/bin/tercet"),
    ["playtest", "pack.json", "--csv", join(outputs, "csv"), "--report", join(outputs, "report")],
    { cwd: folder },
  );
  for (const kind of ["CSV", "Report"]) {
    const { bytes } = await designer.download(() => designer.click(kind));
    assert.equal(String(bytes), readFileSync(join(outputs, kind.toLowerCase()), "utf8"));
  }

  await designer.click("Close", "Easy and hard deals…");
  const { deals } = tercet("seeds", level, "--bot", "greedy", "--deals", "100");
  await designer.sees(new RegExp(`^Seed ${deals.at(-1).seed}$`));
});

test("a rulebook's edit shows its effect on each level, and a new name reaches every file", async (t) => {
  const { folder, read, holds } = project(t);
  const designer = await arrive(t, folder);
  await designer.tab("Pieces");
  await designer.click("safe", "Layers: more", "Layers: more");
  await holds("rules.json", rules.replace("1}", "3}"));
  await designer.sees("2 of 3 levels changed.");
  const effects = designer.page.getByRole("region", { name: "Effect on the pack" });
  const shown = await effects.getByRole("listitem").allInnerTexts();
  const before = project(t).folder;
  const { changed } = tercet("compare", before, folder);
  assert.deepEqual(
    shown.map((text) => text.split(/\s/)[0]),
    changed.map(({ name }) => name),
  );

  await designer.type("Name of the piece", "vault");
  await holds("rules.json", rules.replace("1}", "3}").replace("safe", "vault"));
  await holds("levels/a.json", safeLevel("Alpha", 3).replaceAll("safe", "vault"));
  await holds("levels/b.json", safeLevel("Beta", 5).replaceAll("safe", "vault"));
  assert.equal(read("levels/plain.json"), smallLevel("Plain"));
});

test("new elements are made, used in three levels and tuned, by pointer alone", async (t) => {
  const row = '    ". . . . . . ."';
  const level = (name, target) => `{
  "tercet": 2,
  "name": "${name}",
  "target": ${target}, // As agreed.
  "colors": 5,
  "moves": 20,
  "goals": {"red": 15},
  "grid": [
${Array(7).fill(row).join(",\n")}
  ]
}
`;
  const targets = { One: 0.8, Three: 0.4, Two: 0.6 };
  const files = Object.entries(targets).map(([name, rate]) => [`${name}.json`, level(name, rate)]);
  const { folder, read, holds } = filesIn(folderWith(t, Object.fromEntries(files)));
  const designer = await arrive(t, folder);
  await designer.click("New", "Rulebook for these levels");
  await designer.tab("Pieces");
  await designer.click("New special", "New blocker", "Width: more", "Height: more");
  await designer.click("Add a next stage", "Close");
  await designer.tab("Paint");
  await designer.click("Chest");
  for (const name of Object.keys(targets)) {
    await designer.cards.filter({ hasText: name }).click();
    await designer.stroke("a4");
    await designer.click("Add the goal of all chests");
  }
  await designer.click("Tune to a curve…", "Tune all");
  await designer.sees("Tuned 3 of 3 levels");

  for (const [path, old] of files) {
    await holds(path, /"stars"/);
    const lines = read(path).split('"grid"')[0].split("\n");
    const added = lines.filter((line) => !old.split("\n").includes(line));
    assert.ok(added.length <= 5, read(path));
    assert.match(read(path), /"extends": "rules.json"[^]*As agreed/);
  }
  const { specials, pieces } = JSON.parse(read("rules.json"));
  assert.deepEqual(Object.keys({ ...specials, ...pieces }), ["comet", "chest", "cracked_chest"]);
  assert.equal(tercet("playtest", folder, "--expect", "targets").levels.length, 3);
});
