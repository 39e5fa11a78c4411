// Drafts through reloads, a second tab, and storage that is damaged or full.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Designer, smallLevel, storing } from "./studio-support.mjs";
import { useSite } from "./support.mjs";

const visit = useSite();
const prefix = "tercet-studio:draft:";

const entryOf = (text, version = 1) => JSON.stringify({ version, text, file: null, order: 0 });

test("drafts survive a reload, even with errors, and two tabs share them", async (t) => {
  const first = await Designer.arrive(visit, t);
  await first.json.fill(smallLevel("One"));
  await first.click("New level");
  await first.json.fill('{"name": "Half typed');
  await first.page.reload();
  assert.equal(await first.json.inputValue(), '{"name": "Half typed');

  const second = new Designer(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.json.fill(smallLevel("Two"));
  await first.holds("Two");
  await first.click("Remove this level");
  await second.sees("Another tab removed Two.");
  await second.click("Bring back");
  await first.cards.nth(1).waitFor();
  assert.deepEqual(await first.titles(), ["One", "Two"]);
});

test("when two tabs change a draft at once, both versions are kept", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.json.fill(smallLevel("Shared"));
  // A page gets no event for its own writes, so this is a write whose event has yet to come.
  await page.evaluate(
    ([start, entry]) => {
      localStorage[Object.keys(localStorage).find((key) => key.startsWith(start))] = entry;
    },
    [prefix, entryOf(smallLevel("Theirs"))],
  );
  await designer.type("Name", "Mine");
  await designer.sees("Both versions are in the pack.");
  await page.reload();
  await designer.holds("Mine");
  assert.deepEqual(await designer.titles(), ["Theirs", "Mine"]);
});

test("damaged and newer entries are reported and left as they are", async (t) => {
  const stored = {
    [`${prefix}good`]: entryOf(smallLevel("Good")),
    [`${prefix}cut`]: entryOf(smallLevel("Cut")).slice(0, 50),
    [`${prefix}null`]: "null",
    [`${prefix}newer`]: entryOf("?", 2),
    "tercet-studio:settings": '{"version": 1, "games": 1000, "bot": "nobody", "curve": null}',
  };
  const designer = await Designer.arrive(visit, t, { prepare: storing(stored) });
  await designer.sees("2 damaged drafts");
  await designer.sees("1 draft from a newer Studio");
  await designer.type("Moves", 7);
  assert.equal((await designer.estimate()).games, 1000);
  const now = await designer.page.evaluate("({ ...localStorage })");
  for (const id of ["cut", "null", "newer"]) assert.equal(now[prefix + id], stored[prefix + id]);
  assert.match(now[`${prefix}good`], /moves\\": 7/);
  const { bytes } = await designer.download(() => designer.click("Move to a file"));
  assert.ok(String(bytes).includes(stored[`${prefix}cut`]));
});

test("full storage is reported, and the draft is stored once there is room", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.json.fill(smallLevel("Kept"));
  await page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await designer.type("Name", "Kept, with a longer name");
  await designer.sees("storage is full or off");
  assert.match(String((await designer.save()).bytes), /a longer name/);
  await page.evaluate("localStorage.removeItem('filler')");
  await designer.type("Moves", 7);
  await page.getByText("storage is full or off").waitFor({ state: "detached" });
  await page.reload();
  await designer.holds("Kept, with a longer name");
});
