import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, quickSave, startingWith, winningGame } from "./game-support.mjs";
import { assertAccessible, idle, phone, spyOn, useSite } from "./support.mjs";

const visit = useSite();
const win = winningGame();
const spying = (context) => Promise.all([startingWith()(context), spyOn(context)]);

async function winFirstLevel(player) {
  for (const swap of win.swaps) await player.swap(swap);
  await player.hears("You won!");
  await player.button("Next level").waitFor();
  const { levels } = await player.save();
  assert.deepEqual(levels, { "first-steps": { stars: win.stars, score: win.score } });
}

test("a level is won by mouse, with sound, and the win survives a reload", async (t) => {
  const page = await visit(t, "", { prepare: spying });
  const player = new Player(page);
  await player.button("Play").waitFor();
  await assertAccessible(page);
  assert.equal(await page.getByRole("link").evaluate((link) => link.href), page.url() + "studio/");
  await player.startFirstLevel();
  await winFirstLevel(player);
  await assertAccessible(page);
  const peaks = await page.evaluate(() => window.spy.peaks);
  assert.ok(peaks.length > win.swaps.length && peaks.every((peak) => peak > 0 && peak < 1));

  await page.reload();
  await player.button(`Levels, ${win.stars} of 180 stars`).waitFor();
  await player.press("Play");
  await player.hears("Level 2");
});

test("a level is won by touch on a phone, which never scrolls or zooms", async (t) => {
  const page = await visit(t, "", { ...phone, deviceScaleFactor: 1.5, prepare: startingWith() });
  const player = new Player(page, "touch");
  await player.startFirstLevel();
  await winFirstLevel(player);
  const seen = await page.evaluate(() => {
    const { width, height } = document.querySelector("canvas");
    const { scale, pageTop, pageLeft } = visualViewport;
    return { width, height, scale, pageTop, pageLeft };
  });
  assert.deepEqual(seen, { width: 585, height: 1170, scale: 1, pageTop: 0, pageLeft: 0 });
});

test("the keyboard alone plays, and the game in hand survives a reload", async (t) => {
  const page = await visit(t, "", { prepare: startingWith() });
  const player = new Player(page);
  await player.button("Play").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await player.hears("Level 1. First Steps");
  await page.keyboard.press("Enter");
  await page.keyboard.press("h");
  await page.keyboard.press("ArrowLeft");
  await player.hears(/^d4, [a-z]+$/);
  await page.keyboard.press("Space");
  await player.hears("Hammered d4");

  await page.reload();
  await player.press("Continue First Steps");
  await player.button("Hammer, 2 left").waitFor();
  await page.keyboard.press("u");
  await player.button("Hammer, 3 left").waitFor();
});

test("a level's own boosters are in the tray, even one named as a button is", async (t) => {
  const row = [{ blast: { rows: 1 } }];
  const level = {
    name: "Own",
    rules: { play: "groups" },
    boosters: { restart: row, wide_beam: row },
    grid: Array(7).fill("......."),
  };
  const game = { track: "mode", seed: "1", elapsed_ms: 0, moves: ["shuffle"], level };
  const save = JSON.stringify({ ...quickSave, tercet_save: 2, game });
  const page = await visit(t, "", { ...phone, prepare: startingWith(save) });
  const player = new Player(page, "touch");
  await player.press("Continue Own");
  await player.press("Wide beam, 3 left");
  assert.equal(await player.button("Restart").count(), 2);
  assert.equal(await player.button("Switch").count(), 0);
  const { x, y, width } = await page.getByRole("application").boundingBox();
  await page.touchscreen.tap(x + width / 2, y + width / 2);
  await player.hears("Used the wide beam on d4");

  await page.reload();
  await player.press("Continue Own");
  await player.button("Wide beam, 2 left").waitFor();
});

test("a still game asks for no frames, and is painted in its own colors", async (t) => {
  const settings = { ...quickSave.settings, sound: false };
  const silent = startingWith(JSON.stringify({ ...quickSave, settings }));
  const page = await visit(t, "", {
    prepare: (context) => silent(context).then(() => spyOn(context)),
  });
  const player = new Player(page);
  await player.startFirstLevel();
  await player.swap(win.swaps[0]);
  await idle(page);
  assert.deepEqual(await page.evaluate(() => window.spy.peaks), []);

  const board = await page.getByRole("application").boundingBox();
  const tile = await page.evaluate(
    ([x, y]) => [
      ...document.querySelector("canvas").getContext("2d").getImageData(x, y, 1, 1).data,
    ],
    [board.x + 7, board.y + (board.width / 7) * 2 + 7],
  );
  assert.deepEqual(tile, [0x26, 0x1b, 0x5c, 0xff]);
});

test("a new player gets the system's motion setting, and a clock pauses with the tab", async (t) => {
  const page = await visit(t, "", { reducedMotion: "reduce", prepare: startingWith(null) });
  const player = new Player(page);
  await player.press("Settings");
  assert.equal(await player.button("Reduced motion").getAttribute("aria-pressed"), "true");
  await player.press("Back");
  await player.press("Modes");
  await player.press("Timed");
  await player.causes("Shuffled", () => player.press("Shuffle"));
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.hears("Paused");
});
