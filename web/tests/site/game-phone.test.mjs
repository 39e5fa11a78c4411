// What a hasty finger, the Tab key, the browser's Back and a screen reader meet.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, quickSave, startingWith, winningGame } from "./game-support.mjs";
import { phone, useSite } from "./support.mjs";

const visit = useSite();
const { swaps } = winningGame();

async function onPhone(t, save = {}, options = {}) {
  const settings = { ...quickSave.settings, sound: false, reduced_motion: true, ...save.settings };
  const prepare = startingWith(JSON.stringify({ ...quickSave, ...save, settings }));
  return new Player(await visit(t, "", { ...phone, prepare, ...options }), "touch");
}

function inHand(level, moves) {
  return { game: { track: "campaign", seed: "1", elapsed_ms: 0, moves, level } };
}

/** Both taps in one task, so that no load on the machine can part them. The second may stray. */
async function doubleTap(player, name, secondName = name) {
  await player.button(name).waitFor();
  await player.page.evaluate(
    (labels) => {
      const now = performance.now;
      const time = now();
      performance.now = () => time;
      for (const label of labels) {
        const button = document.querySelector(`button[aria-label^="${label}"]`);
        const { x, y, width, height } = button.getBoundingClientRect();
        const touch = { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true };
        for (const type of ["pointerdown", "pointerup"])
          document.querySelector("canvas").dispatchEvent(new PointerEvent(type, touch));
      }
      performance.now = now;
    },
    [name, secondName],
  );
  await player.pauseBetweenTaps();
}

test("no slip of a finger or a key loses a game, or its score", async (t) => {
  const player = await onPhone(t, { boosters: { hammer: 3, switch: 2, shuffle: 3 } });
  await player.startFirstLevel();
  await player.swap(swaps[0]);
  await doubleTap(player, "Restart");
  await player.press("Keep playing");
  for (const key of ["r", "n"]) {
    await player.page.keyboard.press(key);
    await player.hears("Start again?");
    await player.page.keyboard.press("Escape");
  }
  await doubleTap(player, "Shuffle");
  await player.button("Shuffle, 2 left").waitFor();

  await player.page.keyboard.press("m");
  await player.press("Endless");
  await player.press("Hammer");
  await player.drag("d4-d4", 8);
  await player.hears("Hammered d4");
  await player.press("Pause");
  await doubleTap(player, "Modes", "Timed");
  await player.press("Endless, Continue");
  await player.press("Restart");
  await player.press("Restart");
  const { modes, other_games: others } = await player.save();
  assert.ok(modes.endless.score > 0);
  assert.deepEqual(
    others.map(({ moves }) => moves),
    [[swaps[0], "shuffle"]],
  );
});

test("a lost game keeps its offer, and a useless switch is not spent", async (t) => {
  const grid = ["rrbry", "byrgr", "ogyrb", "rborp"];
  const level = { name: "Hard", moves: 1, goals: { red: 99 }, grid };
  const player = await onPhone(t, inHand(level, ["d1-d2"]));
  await player.press("Continue Hard");
  await player.hears("You can go on with 5 more moves.");
  await player.button("+5 moves").waitFor();
  await player.page.keyboard.press("p");
  await player.press("Resume");
  await player.button("+5 moves").waitFor();
  await player.press("Undo");
  await player.hears(/Undone.*1 move left/);
  await player.press("Switch");
  await player.hears("Switch, 2 left. Swap any two neighbors.");
  await player.drag("a1-b1", 5);
  await player.hears("you keep the booster");
  assert.equal((await player.save()).boosters.switch, 2);
});

test("Tab and the arrows share one focus, and Back goes back one screen", async (t) => {
  const player = await onPhone(t);
  const { page } = player;
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await player.startFirstLevel();
  await player.swap(swaps[0]);
  while ((await focused()) !== "Restart") await page.keyboard.press("Tab");
  await page.keyboard.press("p");
  assert.equal(await focused(), "Resume");
  await page.keyboard.press("Enter");
  await player.hears(/^Level 1, First Steps\. Score .* moves left/);
  assert.equal(await focused(), "Board");

  for (const key of ["p", "ArrowDown", "Tab"]) await page.keyboard.press(key);
  await player.hears("Restart, 2 of 4");
  await page.keyboard.press("Enter");
  for (const screen of ["Settings", "Paused", "Level 1, First Steps. Score"]) {
    await player.hears(screen);
    await page.goBack();
  }
  await player.button("Level 1, First Steps, not won yet").waitFor();
  await player.press("Menu");
  await player.button("Continue First Steps").waitFor();
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  assert.equal(page.url(), "about:blank");
});

test("on its side, a phone has targets of 44 px", async (t) => {
  const sideways = { viewport: { width: 844, height: 390 }, deviceScaleFactor: 1.5 };
  const player = await onPhone(t, {}, sideways);
  for (const name of ["Settings", "Back", "Play", "Start", "Pause"]) {
    await player.press(name);
    const sides = await player.page
      .getByRole("button")
      .evaluateAll((all) => all.map((one) => Math.min(one.offsetWidth, one.offsetHeight)));
    assert.ok(sides.length > 1 && Math.min(...sides) >= 44, `${name}: ${sides}`);
  }
});

test("goals, hints, portals and the clock are spoken, and no portal hides a letter", async (t) => {
  const level = {
    id: "doors",
    name: "Doors",
    seconds: 600,
    grid: Array(6).fill("....."),
    portals: [
      ["a3", "b4"],
      ["b3", "a4"],
    ],
  };
  const game = { ...inHand(level, ["shuffle"]).game, elapsed_ms: 100_000 };
  const player = await onPhone(
    t,
    { game, settings: { hints: true } },
    { mayLog: /willReadFrequently/ },
  );
  await player.press("Daily level");
  await player.hears(/Goals: (all )?[a-z]+/);
  await player.press("Back");
  await player.press("Continue Doors");
  await player.hears("500 seconds left");
  await player.hears(/^Hint: swap [a-e]\d and [a-e]\d/);
  for (const key of ["ArrowLeft", "ArrowLeft"]) await player.page.keyboard.press(key);
  await player.hears(/^b3, .*portal B leads to a4/);

  // Where an entrance meets an exit, each of the four letters must show its white ink.
  const { x, y, width } = await player.page.getByRole("application").boundingBox();
  const places = [0.5, 1.5].flatMap((column) => [
    [column + 0.27, 3 - 0.13],
    [column - 0.27, 3 + 0.13],
  ]);
  const inked = await player.page.evaluate(
    ([boxes]) =>
      boxes.map((box) => {
        const { data } = document
          .querySelector("canvas")
          .getContext("2d")
          .getImageData(...box);
        return data.filter((_, at) => at % 4 === 0 && Math.min(...data.slice(at, at + 3)) > 235)
          .length;
      }),
    [
      places.map(([column, row]) => [
        x + (column * width) / 5 - 8,
        y + (row * width) / 5 - 8,
        16,
        16,
      ]),
    ],
  );
  assert.ok(Math.min(...inked) > 15, String(inked));
});
