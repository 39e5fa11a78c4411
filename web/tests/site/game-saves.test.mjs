import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, quickSave, saveKey, startingWith, winningGame } from "./game-support.mjs";
import { fillStorage, folder, useSite } from "./support.mjs";

const visit = useSite();
const { swaps } = winningGame();
const newer = '{"tercet_save": 999, "hats": 9}';

async function playOneSwap(player) {
  await player.press("OK");
  await player.startFirstLevel();
  await player.swap(swaps[0]);
}

test("damaged and newer saves are each kept aside, and reported", async (t) => {
  const damaged = JSON.stringify(quickSave).slice(0, 60);
  const player = new Player(await visit(t, "", { prepare: startingWith(damaged) }));
  await player.hears(/could not be opened.*tercet-save-kept-1/, "alert");
  await player.page.evaluate((entry) => localStorage.setItem(...entry), [saveKey, newer]);
  await player.page.reload();
  await player.hears(/format version 999.*tercet-save-kept-2/, "alert");
  await playOneSwap(player);
  assert.equal(await player.stored(`tercet-save-kept-1:${folder}`), damaged);
  assert.equal(await player.stored(`tercet-save-kept-2:${folder}`), newer);
  assert.deepEqual((await player.save()).game.moves, [swaps[0]]);
});

test("a copy of the site in another folder has a save of its own", async (t) => {
  const player = new Player(await visit(t, "", { prepare: startingWith() }));
  await player.startFirstLevel();
  const save = await player.stored();
  await player.page.route("**/copy/**", async (route) => {
    const url = route.request().url().replace("/copy/", folder);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await player.page.goto(new URL("/copy/", player.page.url()).href);
  await player.startFirstLevel();
  await player.swap(swaps[0]);
  assert.deepEqual(JSON.parse(await player.stored("tercet-save:/copy/")).game.moves, [swaps[0]]);
  assert.deepEqual((await player.save()).game?.moves, JSON.parse(save).game?.moves);
});

test("blocked storage still lets one play", async (t) => {
  const block = () => {
    crypto.getRandomValues = (values) => values;
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  };
  const player = new Player(
    await visit(t, "", { prepare: (context) => context.addInitScript(block) }),
  );
  await player.hears(/not being saved.*blocks/, "alert");
  await playOneSwap(player);
});

test("full storage is reported, and saving goes on once there is room", async (t) => {
  const player = new Player(await visit(t, "", { prepare: startingWith() }));
  await fillStorage(player.page);
  await player.startFirstLevel();
  await player.swap(swaps[0]);
  await player.hears(/not being saved.*full/, "alert");
  await player.press("OK");
  assert.deepEqual(await player.save(), quickSave);
  await player.page.evaluate(() => localStorage.removeItem("filler"));
  await player.swap(swaps[1]);
  assert.deepEqual((await player.save()).game.moves, swaps.slice(0, 2));

  await player.page.evaluate((entry) => localStorage.setItem(...entry), [saveKey, newer]);
  await fillStorage(player.page);
  await player.page.reload();
  await player.hears(/stays untouched/, "alert");
  await playOneSwap(player);
  assert.equal(await player.stored(), newer);
});

test("two tabs take turns at one save, and neither writes over what it cannot read", async (t) => {
  const first = new Player(await visit(t, "", { prepare: startingWith() }));
  const second = new Player(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await first.startFirstLevel();
  await first.swap(swaps[0]);

  await second.button("Continue First Steps").waitFor();
  await second.press("Settings");
  await second.press("Sound");
  await second.press("Back");
  await first.page.waitForFunction((key) => localStorage[key].includes('"sound": false'), saveKey);
  await first.swap(swaps[1]);
  await second.page.waitForFunction(
    ([key, swap]) => localStorage[key].includes(swap),
    [saveKey, swaps[1]],
  );
  await second.press("Continue");
  await second.press("Shuffle");
  await first.button("Continue").waitFor();
  const save = await first.save();
  assert.deepEqual(save.game.moves, [...swaps.slice(0, 2), "shuffle"]);
  assert.equal(save.settings.sound, false);

  await first.page.evaluate((entry) => localStorage.setItem(...entry), [saveKey, newer]);
  await second.hears(/not being saved.*Another tab/, "alert");
  await second.press("OK");
  await second.press("Undo");
  await second.button("Shuffle, 1 left").waitFor();
  assert.equal(await second.stored(), newer);
});
