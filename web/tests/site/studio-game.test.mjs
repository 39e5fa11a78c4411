// The Studio with a pack's theme, and its Export game.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  changedExample,
  entriesOf,
  example,
  examplePack,
  rockColor,
  showsColor,
  tileColor,
} from "./publish-support.mjs";
import { Designer, folderWith, startingWith, tercet } from "./studio-support.mjs";
import { assertAccessible, root, useSite } from "./support.mjs";

const visit = useSite();
const prepare = startingWith({ games: 100 });
const german = JSON.stringify({ tercet_words: 1, language: "de", names: { "Tide Pool": "Priel" } });
const translated = (t) =>
  changedExample(t, { languages: ["de.json", "en"] }, { "de.json": german });

async function assertExportsAsCommand(t, designer, folder) {
  const { name, bytes } = await designer.download(() => designer.click("Export game"));
  const { zip, output } = tercet("publish", folder, "--output", folderWith(t, {}));
  assert.equal(join(output, name), zip);
  assert.deepEqual(entriesOf(bytes), entriesOf(readFileSync(zip)));
}

async function chooseAfter(designer, buttons, path) {
  const chooser = designer.page.waitForEvent("filechooser");
  await designer.click(...buttons);
  await (await chooser).setFiles(path);
}

test("with a folder, boards have the pack's theme, and the export is the command's", async (t) => {
  const folder = translated(t);
  const server = spawn(join(root, "build/bin/tercet"), ["studio", folder, "--port", "0", "--json"]);
  t.after(() => server.kill("SIGINT"));
  const path = JSON.parse((await once(server.stdout, "data"))[0]).url;
  const designer = await Designer.arrive(visit, t, { path, prepare, mayLog: /status of 422/ });
  const { page } = designer;
  const packHolds = async (text) => {
    const holds = () => readFileSync(join(folder, "pack.json"), "utf8").includes(text);
    for (let tries = 0; tries < 1000 && !holds(); tries++) await page.waitForTimeout(20);
    assert.ok(holds());
  };
  await showsColor(page, tileColor);
  await designer.click("Save", "Export game…");
  await designer.type("Game's id", "pool");
  await packHolds('"pool"');
  assert.deepEqual(JSON.parse(readFileSync(join(folder, "pack.json"))), {
    ...examplePack,
    id: "pool",
    languages: ["de.json", "en"],
  });
  await assertExportsAsCommand(t, designer, folder);

  writeFileSync(
    join(folder, "theme/gems/rde.svg"),
    readFileSync(join(example, "theme/gems/red.svg")),
  );
  await designer.click("Export game");
  await designer.sees("The game was not exported.");
  await page
    .locator("dialog")
    .getByText(/theme\/gems\/rde\.svg: .*red/)
    .waitFor();
  await assertAccessible(page);
  await designer.type("Theme", "../elsewhere");
  await designer.sees("lies outside the folder");
  await packHolds("elsewhere");
});

test("in the browser alone, a pack keeps its art, and the export is the command's", async (t) => {
  const folder = translated(t);
  const designer = await Designer.arrive(visit, t, { prepare });
  await chooseAfter(designer, ["Open", "A folder…"], folder);
  await designer.sees("Opened a pack of 5 levels.");
  await designer.page.reload();
  await showsColor(designer.page, tileColor);
  const saved = await designer.download(() =>
    designer.click("Save", "The pack, as a zip Ctrl+Shift+S"),
  );

  const other = await Designer.arrive(visit, t, { prepare });
  await other.open({ "pack.zip": saved.bytes });
  await other.sees("Opened a pack of 5 levels.");
  await other.cards.nth(1).click();
  await showsColor(other.page, rockColor);
  await other.click("Save", "Export game…");
  await assertExportsAsCommand(t, other, folder);

  await other.type("Languages", "en, fr.json");
  await other.click("Export game");
  await other.sees(/pack\.json, line \d+.*Cannot read "fr\.json"/);
});

test("a designer without a pack chooses a name, a theme and an icon", async (t) => {
  const designer = await Designer.arrive(visit, t, { prepare });
  await designer.click("Save", "Export game…");
  await designer.type("Game's name", "My Shore");
  await chooseAfter(designer, ["Choose the theme"], join(example, "theme"));
  await showsColor(designer.page, tileColor);
  await chooseAfter(designer, ["Choose the icon"], join(example, "icon.png"));
  await designer.page.waitForFunction(() =>
    [...document.querySelectorAll("dialog input")].some(({ value }) => value === "icon.png"),
  );
  const { name, bytes } = await designer.download(() => designer.click("Export game"));
  const site = new Map(entriesOf(bytes));
  assert.match(name, /^my-shore.*\.zip$/);
  assert.match(new TextDecoder().decode(site.get("index.html")), /#08303f.*<title>My Shore</s);
  assert.ok(readFileSync(join(example, "icon.png")).equals(site.get("icon.png")));
});
