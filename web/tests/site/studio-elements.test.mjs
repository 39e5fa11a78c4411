// The forms for a level's own specials, combinations, boosters and pieces.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Designer, fileWith, flat, smallLevel, tercet } from "./studio-support.mjs";
import { assertAccessible, root, useSite } from "./support.mjs";

const visit = useSite();
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
/** Bots are done with it at once. */
const plain = smallLevel("Plain").replace('"moves": 6', '"moves": 1');
const usualDamage = ["match", "blast"];

async function editing(t, text = plain) {
  const designer = await Designer.arrive(visit, t);
  await designer.json.fill(text);
  await designer.tab("Pieces");
  const field = (label) => designer.page.getByLabel(label, { exact: true });
  return {
    designer,
    page: designer.page,
    choose: (label, value) => field(label).last().selectOption(value),
    toggle: (label) => field(label).click(),
  };
}

test("a power-up and a staged 2x2 blocker are made by pointer alone", async (t) => {
  const { designer, page } = await editing(t);
  await designer.click("New special", "Five in line");
  const [from, to] = await Promise.all(
    ["2 left", "3 left"].map((name) => designer.button(name).boundingBox()),
  );
  await page.mouse.move(from.x + 5, from.y + 5);
  await page.mouse.down();
  await page.mouse.move(to.x + 5, to.y + 5);
  await page.mouse.up();
  await designer.click("1 right, 1 up");
  await designer.sees("it blasts 10 drawn cells.");
  await page.locator("dialog .tercet-board [tabindex]").waitFor();
  await designer.click("Fire it");
  await designer.sees(/That cleared \d\d gems/);
  await assertAccessible(page);

  await designer.click("New blocker", "Width: more", "Add a next stage");
  await designer.click("Height: more", "Layers: more", "chest");
  await designer.sees("it becomes cracked chest.");
  await assertAccessible(page);
  const { specials, pieces } = await designer.level();
  const picture = ["..xx...", "xxxxx..", "..xxx.."];
  assert.deepEqual(specials, {
    comet: { made_by: ["five", "cross"], does: [{ blast: { picture } }] },
  });
  const stage = { family: "chests", size: [2, 2], damaged_by: usualDamage };
  assert.deepEqual(pieces, {
    chest: { ...stage, on: { destroyed: [{ become: "cracked_chest" }] } },
    cracked_chest: { ...stage, layers: 2 },
  });
  await designer.click("Close");
  tercet("run", fileWith(t, (await designer.save()).bytes));
});

/** What the schema allows, as "special.colored", "area.rows", "fired_by=tap" and so on. */
function schemaWords() {
  const { definitions } = readJson("schema/level.schema.json");
  const { special, blocker, combination, effect, area } = definitions;
  const keys = (name, node) => Object.keys(node.properties).map((key) => `${name}.${key}`);
  const values = (name, list) => list.map((value) => `${name}=${value}`);
  const rules = ["play", "hits", "aim", "swap_empty"];
  return [
    ...keys("special", special),
    ...keys("piece", blocker),
    ...keys("on", blocker.properties.on),
    ...keys("combination", combination),
    ...keys("effect", effect),
    ...keys("area", area.anyOf[1]),
    ...values("area", area.anyOf[0].enum),
    ...values("fired_by", special.properties.fired_by.anyOf[0].items.enum),
    ...values("made_by", special.properties.made_by.anyOf[0].items.anyOf[0].enum),
    ...rules.map((rule) => `rules.${rule}`),
  ];
}

/** The same words, for what a level has. */
function wordsIn({ specials = {}, pieces = {}, boosters = {}, combinations = [], rules = {} }) {
  const keys = (name, object) => Object.keys(object).map((key) => `${name}.${key}`);
  const ofArea = (part) => (typeof part === "string" ? `area=${part}` : keys("area", part));
  const ofEffect = (effect) => [
    keys("effect", effect),
    [effect.blast, effect.convert, effect.move, effect.in].flat().filter(Boolean).map(ofArea),
  ];
  const ofSpecial = (special) => [
    keys("special", special),
    ["fired_by", "made_by"].map((key) => (special[key] ?? []).map((value) => `${key}=${value}`)),
  ];
  return [
    Object.values(specials).map(ofSpecial),
    Object.values(pieces).map((piece) => [keys("piece", piece), keys("on", piece.on ?? {})]),
    Object.values(pieces).map(({ on = {} }) => Object.values(on).flat().map(ofEffect)),
    Object.values(boosters).flat().map(ofEffect),
    combinations.map((entry) => keys("combination", entry)),
    keys("rules", rules),
  ].flat(Infinity);
}

test("every key of the schema's specials, pieces, effects and areas has a control", async (t) => {
  const { designer, page, choose, toggle } = await editing(t);
  const seen = new Set();
  async function note() {
    for (const word of wordsIn(await designer.level())) seen.add(word);
  }
  const addTo = (name, verb) =>
    page.getByRole("group", { name }).getByLabel("Add an effect").selectOption(verb);

  await designer.click("New special", "Four across", "Four down", "A square", "Five in line");
  await designer.click("Add a size of group");
  for (const label of [
    "The board has fallen once",
    "It has a color",
    "It joins matches of its color",
    "It combines with other specials",
  ])
    await toggle(label);
  await choose("Its family", "comets");
  await designer.click("Combinations", "Bomb with prism: add an entry", "New booster");
  for (const kind of [
    "self",
    "beside",
    "board",
    "rows",
    "columns",
    "box",
    "picture",
    "color",
    "piece",
  ]) {
    await choose("Area", kind);
    await note();
  }
  await toggle("Its gems damage what is beside them, as a match does");
  await designer.click("Only sometimes", "Every this many moves: more");
  await choose("Unless this was hit in the turn", "moss");
  for (const verb of ["convert", "place", "move", "count", "fly"])
    await choose("Add an effect", verb);
  await toggle("Only on cells picked by chance");
  await designer.click("How much it adds: more", "Add a choice for chance to pick");
  await choose("What a flyer does", "effects");
  assert.deepEqual((await designer.level()).boosters.plow, [
    { blast: { piece: "crate" }, as: "match", every: 2, unless: "moss" },
    { convert: "beside", to: "line" },
    { place: { ".*": 1, rock: 1 }, in: "beside", pick: 1 },
    { move: "beside" },
    { count: "coins", by: 2 },
    { fly: 1, does: [{ blast: { box: 3 } }] },
  ]);

  await designer.click("New blocker", "Layers: more", "Most layers: more");
  for (const label of [
    "Swaps and falls",
    "Leaves by an exit",
    "Stops blasts along rows and columns",
  ])
    await toggle(label);
  await choose("Its family", "chests");
  await choose("What drains it from afar", "comet");
  for (const when of ["When it is hit", "When it is destroyed"]) await addTo(when, "fly");
  await addTo("After each move", "become");
  await toggle("It keeps the layers that are left");
  await designer.click("New cover");
  for (const label of ["Hides the gem under it", "Spreads like moss"]) await toggle(label);
  await choose("Kind of layers", "needs");
  await designer.click("New floor");
  await toggle("Is carried on by matches and specials");
  await designer.click("New floor", "Width: more");
  for (const label of [
    "Is buried, and goes once it is bare",
    "Each of its cells that is hit counts",
  ])
    await toggle(label);

  await designer.click("Close");
  await designer.tab("Rules");
  for (const label of [
    "Pieces swap into empty cells",
    "Every hit in a step counts",
    "Flyers aim where they do most",
  ])
    await toggle(label);
  await designer.click("Taps groups");
  await choose("Add a budget", "chest");
  await note();
  assert.deepEqual(
    schemaWords().filter((word) => !seen.has(word)),
    [],
  );
  assert.deepEqual((await designer.level()).budget, { chest: 1 });
  tercet("run", fileWith(t, (await designer.save()).bytes));
});

test("every element of the gallery is copied, dealt on the small board and edited", async (t) => {
  const { designer, page } = await editing(t);
  await designer.click("Start from the gallery");
  await designer.sees("Things to break");
  await assertAccessible(page);
  // Clicks from outside would take minutes.
  const results = await page.evaluate(async () => {
    const find = (selector, text = "") =>
      [...document.querySelectorAll(`dialog ${selector}`)].find((each) =>
        each.textContent.includes(text),
      );
    const until = async (look) => {
      while (!look()) await new Promise((resolve) => setTimeout(resolve));
      return look();
    };
    const click = async (element) => {
      element.click();
      await new Promise((resolve) => setTimeout(resolve));
    };
    const level = () => JSON.parse(document.querySelector("textarea").value);
    const cards = () => document.querySelectorAll("dialog .form li button");
    const found = [];
    for (let index = 0, count = cards().length; index < count; ++index) {
      const title = cards()[index].querySelector("span").firstChild.textContent.trim();
      await click(cards()[index]);
      await until(() => find(".panes [role=alert]") ?? find(".tercet-board [tabindex]"));
      const copied = level();
      const list = [...document.querySelectorAll("dialog [aria-label='Add an effect']")].at(-1);
      list.value = "fly";
      list.dispatchEvent(new Event("change"));
      await until(
        () => find(".panes [role=alert]") ?? JSON.stringify(level()) !== JSON.stringify(copied),
      );
      const edited = level();
      await click([...document.querySelectorAll("dialog [aria-label='Remove the effect']")].at(-1));
      found.push({
        title,
        copied,
        edited,
        restored: level(),
        alert: find(".panes [role=alert]")?.textContent,
      });
      for (let step = 0; step < 3; ++step) await click(find("footer button", "Undo"));
      await click(find("button", "Start from the gallery"));
      await until(() => cards().length);
    }
    return found;
  });
  for (const { title, copied, edited, restored, alert } of results) {
    assert.equal(alert, undefined, title);
    assert.notDeepEqual(edited, copied, title);
    assert.deepEqual(restored, copied, title);
  }
  const files = readdirSync(join(root, "rulebooks/elements")).filter((name) =>
    name.endsWith(".json"),
  );
  assert.ok(results.length > files.length);
  for (const file of files) {
    const { pieces } = JSON.parse(flat(`rulebooks/elements/levels/${file}`));
    const own = Object.keys(readJson(`rulebooks/elements/${file}`).pieces);
    const { copied } = results.find(({ title }) => `${title.toLowerCase()}.json` === file);
    assert.deepEqual(copied.pieces, Object.fromEntries(own.map((name) => [name, pieces[name]])));
  }
});

test("pairs, refusals, second copies and the keyboard, in a whole game", async (t) => {
  const manor = { ...JSON.parse(flat("levels/manor.json")), moves: 1 };
  const { designer, page } = await editing(t, JSON.stringify(manor));
  await designer.click("cupboard shut", "Width: more");
  const refusal = page.locator("div:has(> h3:text('What it is')) > [role=alert]");
  assert.match(await refusal.textContent(), /Take it off the board first/);
  await designer.type("Layers", 100);
  await designer.sees("Layers takes a whole number from 1 to 99.");
  await designer.click("arrow", "1 left");
  await designer.sees("are taken whole");
  assert.deepEqual(await designer.level(), manor);

  await designer.button("Its own cell").press("ArrowUp");
  await page.keyboard.press("Space");
  assert.deepEqual((await designer.level()).boosters.arrow, [
    { blast: [{ rows: 1 }, { picture: ["x", ".", "."] }] },
  ]);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await designer.level(), manor);

  await designer.click("Combinations 8", "Orb with tnt: add an entry, now entry 3");
  assert.deepEqual((await designer.level()).combinations[2].of, ["orb", "tnt"]);
  await page.locator("dialog .tercet-board [tabindex]").waitFor();
  await designer.click("Combine them");
  await designer.sees("That cleared");
  await designer.click("Move the entry later");
  await designer.sees("Entry 3 also fits this pair, and comes first.");
  await assertAccessible(page);
  await designer.click("Remove the entry", "tnt", "Remove the special");
  await designer.sees("Removed tnt, and 2 combinations with it.");
  await designer.click("Undo");
  assert.deepEqual(await designer.level(), manor);

  for (let copy = 0; copy < 2; ++copy) {
    await designer.click("Start from the gallery");
    await page.getByRole("button", { name: /^Tulip/ }).click();
  }
  assert.deepEqual((await designer.level()).pieces.bud_b, {
    family: "tulip_b",
    damaged_by: usualDamage,
    on: { destroyed: [{ become: "bloom_b" }] },
  });
});
