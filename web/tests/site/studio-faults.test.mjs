// What a designer must not lose, and controls that must do the obvious.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Designer, levelText, smallLevel, startingWith } from "./studio-support.mjs";
import { assertAccessible, useSite } from "./support.mjs";

const visit = useSite();

const field = ({ page }, name) => page.getByRole("textbox", { name, exact: true });
const messages = ({ page }) => page.getByRole("region", { name: "Messages" });
const alerts = (designer) => messages(designer).getByRole("alert").allInnerTexts();

/** Whether a click in its middle would reach it, without scrolling. */
const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test("an edit says what else it took away, and can be undone from there", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const told = () => messages(designer).getByText("That took away").allInnerTexts();
  const undo = () => messages(designer).getByRole("button", { name: /^Undo/ }).click();
  async function assertLoses(text, edit, losses) {
    await designer.json.fill(text);
    await edit();
    assert.deepEqual(await told(), [`That took away ${losses}.`]);
    await undo();
    assert.equal(await designer.json.inputValue(), text);
  }
  const painting = (brush, cells) => async () => {
    await designer.click(brush);
    await designer.stroke(cells);
  };
  const spawners = levelText("showcase/spawners.json");
  const layered = `{"locks": ["1..", "...", "..."], "jelly": ["...", "..2", "..."], "grid": [
    ". . .",
    ". . .",
    "r . b*" // The gift.
  ]}`;

  await assertLoses(spawners, painting("Gap", "d1"), "the spawner's script on d1");
  await assertLoses(spawners, painting("New spawner", "d1"), "the spawner's script on d1");
  await assertLoses(layered, painting("Wall", "a1"), "the lock on a1");
  await assertLoses(layered, painting("Gap", "a2"), "the jelly on c2");
  await assertLoses(layered, painting("Crate", "a3"), "the blue bomb on c3");
  await assertLoses(
    layered,
    () => designer.click("Remove the last row"),
    'the red gem on a3; the blue bomb on c3; the comment "// The gift."',
  );

  // What is pointed at goes without a word, and so does what only moves.
  await painting("Jelly 1", "c2")();
  await designer.click("Add a column on each side");
  assert.deepEqual(await told(), []);

  await designer.tab("Level");
  await assertLoses(
    levelText("showcase/portals.json"),
    async () => {
      await designer.type("Rows", 6);
      await designer.type("Rows", 8);
      await assertAccessible(designer.page);
    },
    "the portal on a7-f2, b7-g2, c7-h2 and d7-i2; the jelly on f7, g7, h7, i7 and 2 more",
  );
});

test("fields lose nothing, and do the obvious", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  const text = `{
  "name": "Fields",
  "meta": {"moves": 1 /* Not these. */},
  "moves": 6, // Tight.
  "stars": [10, 20, 30],
  "pieces": {"egg": {}},
  "grid": ["....", "....", "....", "...."]
}`;
  await designer.json.fill(text);

  await designer.type("Moves", "");
  assert.equal(await designer.json.inputValue(), text.replace("6,", "null,"));
  await designer.type("Moves", 6);
  await designer.tab("Level");
  await designer.type("Score for star 2", "");
  assert.equal(await designer.json.inputValue(), text);
  await designer.type("Score for star 2", 25);
  assert.equal(await designer.json.inputValue(), text.replace("20", "25"));

  await designer.json.press("Control+z");
  const caret = await designer.json.evaluate((area) => area.selectionStart);
  assert.equal(caret, text.indexOf(", 30"));
  await designer.json.fill(text.replace(/\/[/*].*?(\*\/|$)/gm, ""));
  await designer.click("Remove all three scores");
  assert.equal((await designer.level()).stars, undefined);

  await field(designer, "Rows").fill("12");
  await page.keyboard.press("ArrowUp");
  assert.equal(await field(designer, "Rows").inputValue(), "13");
  assert.equal((await designer.level()).grid.length, 13);

  await designer.type("Rows", 4);
  const plus = await designer.button("Add a column on each side").boundingBox();
  await page.mouse.dblclick(plus.x + plus.width / 2, plus.y + plus.height / 2);
  assert.deepEqual((await designer.level()).grid, Array(4).fill("........"));

  await designer.tab("Pieces");
  await designer.click("egg");
  await designer.type("Name of the piece", "nut");
  assert.deepEqual(Object.keys((await designer.level()).pieces), ["nut"]);
  assert.deepEqual(await alerts(designer), []);
  await designer.click("Close");

  await field(designer, "Name").fill("Half typed");
  await page.reload();
  await designer.holds("Half typed");
});

test("Tune goes by what its field shows, and a loss says why", async (t) => {
  const prepare = startingWith({ games: 1000, curve: [0.9] });
  const designer = await Designer.arrive(visit, t, { prepare });
  const { page } = designer;
  const target = field(designer, "Target win rate, in percent");
  await designer.json.fill(smallLevel("Aimed"));

  await target.fill("100");
  await designer.click("Tune");
  await designer.sees("Cannot tune: mend the target");
  await target.press("Shift+T");
  assert.equal(await target.inputValue(), "100");

  await target.fill("20");
  await page.getByRole("grid").press("Shift+T");
  await designer.sees(/Tuned Aimed to (1[5-9]|2[0-4])\./);
  assert.deepEqual(await alerts(designer), []);

  await designer.click("Generate");
  await field(designer, "Wanted win rate, in percent").fill("100");
  await designer.click("Generate");
  assert.ok(await field(designer, "Seed").isEnabled());
  await designer.click("Close");

  const fused = smallLevel("Fused").replace('". .', '"w:1 .').replace("12", "99");
  await designer.json.fill(fused);
  await designer.click("Watch a loss");
  await designer.sees("The deal.");
  await page.keyboard.press("End");
  await designer.sees("A fuse burned down. The game is lost");
});

test("mended errors go, and the rest hide nothing", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.json.fill(smallLevel("Wrong", '"stars": [3, 2, 1],'));
  await designer.click("Play");
  await designer.type("Moves", "x");
  assert.equal((await alerts(designer)).length, 2);
  await designer.json.fill(smallLevel("Right"));
  await designer.type("Moves", 7);
  assert.deepEqual(await alerts(designer), []);

  await designer.click("New level", "Remove this level");
  for (const number of [1, 2, 3, 4, 5, 6]) {
    await designer.open({ [`${number}.json`]: "" });
    await designer.sees(`Cannot open ${number}.json`);
  }
  assert.ok(await isInSight(page.getByText("Cannot open 6.json")));
  assert.ok(await isInSight(designer.button("Bring back")));
  const panel = await page.getByRole("complementary", { name: "Difficulty" }).boundingBox();
  assert.ok((await messages(designer).boundingBox()).y >= panel.y + panel.height);
});

test("Report and CSV give up when a playtest has failed", async (t) => {
  // Every worker fails as it starts.
  const prepare = (context) =>
    context.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor() {
          super("data:text/javascript,throw new Error('No bots.')");
          this.addEventListener("error", (event) => event.preventDefault());
        }
      };
    });
  const designer = await Designer.arrive(visit, t, { prepare, mayLog: /No bots/ });
  await designer.sees("The bots cannot play");

  for (const kind of ["Report", "CSV"]) {
    const name = `Unplayed ${kind}`;
    await designer.json.fill(smallLevel(name));
    await designer.click("Tune to a curve…", kind);
    await designer.sees(`Nothing was saved: The playtest of ${name} failed. A worker could not`);
    assert.ok(await designer.button(kind).isEnabled());
    await designer.click("Close");
  }
});

test("it does without what WebKit lacks", async (t) => {
  // There the clipboard is open only while the click is being handled.
  const prepare = (context) =>
    context.addInitScript(() => {
      delete Navigator.prototype.storage;
      for (const method of ["write", "writeText"]) {
        const real = navigator.clipboard?.[method].bind(navigator.clipboard);
        if (real)
          navigator.clipboard[method] = (content) =>
            window.event?.type === "click" ? real(content) : Promise.reject(new Error("Too late."));
      }
    });
  const permissions = ["clipboard-read", "clipboard-write"];
  const designer = await Designer.arrive(visit, t, { prepare, permissions });
  const { page } = designer;
  await designer.json.fill(smallLevel("Kept"));
  await designer.holds("Kept");
  assert.equal(await page.getByText("storage is full").count(), 0);
  await designer.click("Copy link");
  await designer.sees("Copied a link");
  assert.match(await page.evaluate("navigator.clipboard.readText()"), /#level=1\./);
  const curve = page.getByRole("img", { name: "Difficulty curve" }).locator("svg");
  assert.equal((await curve.boundingBox()).width, 280);
});
