// Drafts through reloads, a second tab, and storage that is damaged or full.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Designer, smallLevel, storing } from "./studio-support.mjs";
import { fillStorage, useSite } from "./support.mjs";

const visit = useSite();
const prefix = "tercet-studio:draft:";

const entryOf = (text, version = 1) =>
  JSON.stringify({ tercet_draft: version, text, file: null, order: 0 });

test("drafts survive a reload, even with errors, and two tabs share them", async (t) => {
  const first = await Designer.arrive(visit, t);
  await first.json.fill(smallLevel("One"));
  await first.click("New level");
  await first.json.fill('{"name": "Half typed');
  await first.page.reload();
  assert.equal(await first.json.inputValue(), '{"name": "Half typed');

  const second = await first.inAnotherTab();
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

test("what a newer Studio stores meanwhile is reported, and neither changed nor removed", async (t) => {
  const prepare = storing({
    [`${prefix}a`]: entryOf(smallLevel("Edited")),
    [`${prefix}b`]: entryOf(smallLevel("Removed")),
  });
  const designer = await Designer.arrive(visit, t, { prepare });
  const newer = {
    [`${prefix}a`]: entryOf("?", 2),
    [`${prefix}b`]: entryOf("??", 2),
    "tercet-studio:settings": '{"version": 2}',
  };
  const other = await designer.inAnotherTab();
  await other.page.evaluate((entries) => void Object.assign(localStorage, entries), newer);
  await other.page.close();
  await designer.sees("2 drafts from a newer Studio");
  await designer.type("Name", "Mine");
  await designer.cards.filter({ hasText: "Removed" }).click();
  await designer.click("Remove this level");
  await designer.page.reload();
  await designer.holds("Mine");
  const now = await designer.page.evaluate("({ ...localStorage })");
  for (const [key, entry] of Object.entries(newer)) assert.equal(now[key], entry);
});

test("a tab does not undo the curve that another has set", async (t) => {
  const first = await Designer.arrive(visit, t);
  const second = await first.inAnotherTab();
  await first.click("Tune to a curve…");
  await first.type("Wanted, in %", 73);
  await second.page.waitForFunction(() => localStorage["tercet-studio:settings"].includes("0.73"));
  await second.click("Heat map");
  await second.page.reload();
  assert.equal(await second.page.getByLabel("Target win rate").inputValue(), "73");
});

test("persistent storage is asked for once, when there is a draft to keep", async (t) => {
  const designer = await Designer.arrive(visit, t, {
    prepare: (context) =>
      context.addInitScript(() => {
        if (!isSecureContext) return;
        const { persist } = StorageManager.prototype;
        window.requests = 0;
        StorageManager.prototype.persist = function () {
          window.requests++;
          return persist.call(this);
        };
      }),
  });
  assert.equal(await designer.page.evaluate("requests"), 0);
  await designer.type("Moves", 7);
  await designer.click("New level");
  assert.equal(await designer.page.evaluate("requests"), 1);
});

test("a page back from the back/forward cache catches up with other tabs", async (t) => {
  const entries = ["Changed", "Removed"].map((name) => [prefix + name, entryOf(smallLevel(name))]);
  const designer = await Designer.arrive(visit, t, {
    prepare: storing(Object.fromEntries(entries)),
  });
  // Playwright cannot follow a page into that cache, but a page's own writes go unheard too.
  await designer.page.evaluate(
    ([start, changed, added]) => {
      localStorage[`${start}Changed`] = changed;
      localStorage[`${start}New`] = added;
      localStorage.removeItem(`${start}Removed`);
      dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    },
    [prefix, entryOf(smallLevel("Theirs")), entryOf(smallLevel("Added"))],
  );
  await designer.sees("Another tab removed Removed.");
  assert.deepEqual(await designer.titles(), ["Theirs", "Added"]);
});

test("full storage is reported, and the draft is stored once there is room", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  await designer.json.fill(smallLevel("Kept"));
  await fillStorage(page);
  await designer.type("Name", "Kept, with a longer name");
  await designer.sees("storage is full or off");
  assert.match(String((await designer.save()).bytes), /a longer name/);
  await page.evaluate("localStorage.removeItem('filler')");
  await designer.type("Moves", 7);
  await page.getByText("storage is full or off").waitFor({ state: "detached" });
  await page.reload();
  await designer.holds("Kept, with a longer name");
});
