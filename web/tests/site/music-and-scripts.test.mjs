// What the game's page does with the engine's answers: its wish for music, and text in any script.
/* global drawn, loops */
import assert from "node:assert/strict";
import { test } from "node:test";
import { startingWith } from "./game-support.mjs";
import { useSite } from "./support.mjs";

const visit = useSite();

/** `window.music` overrides the switch, and `loops` has each source of music that has started. */
function watchMusic() {
  Object.assign(window, { loops: [], contexts: 0 });
  const { parse } = JSON;
  JSON.parse = (...given) => {
    const answer = parse(...given);
    return answer?.sounds ? { ...answer, music: window.music ?? answer.music } : answer;
  };
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...given) {
    if (this.loop) loops.push(Object.assign(this, { offset: given[1] }));
    start.apply(this, given);
  };
  AudioBufferSourceNode.prototype.stop = function (...given) {
    this.stopped = true;
    stop.apply(this, given);
  };
  // Playwright's own scripts would count as a gesture.
  let touched = false;
  addEventListener("pointerdown", () => (touched = true), true);
  Object.defineProperty(UserActivation.prototype, "hasBeenActive", { get: () => touched });
  window.AudioContext = class extends AudioContext {
    count = ++window.contexts;
  };
}

async function open(t, script, argument) {
  const prepare = async (context) => {
    await startingWith()(context);
    await context.addInitScript(script, argument);
  };
  const page = await visit(t, "", { prepare });
  await page.getByRole("button").first().waitFor();
  return page;
}

test("music waits for a gesture, and stops with its switch and while the tab is hidden", async (t) => {
  const page = await open(t, watchMusic);
  const playing = (expected) =>
    page.waitForFunction((text) => String(loops.map((loop) => !loop.stopped)) === text, expected);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  assert.equal(await page.evaluate(() => window.contexts), 0);

  await page.mouse.click(2, 2);
  await playing("true");
  const seconds = await page.evaluate(() => {
    const samples = loops[0].buffer.getChannelData(0);
    const second = (index) => samples.subarray(44_100 * index, 44_100 * (index + 1));
    return Array.from({ length: 52 }, (_, index) => second(index).reduce((a, b) => Math.max(a, b)));
  });
  assert.ok(
    seconds.every((peak) => peak > 0.005 && peak < 0.15),
    String(seconds),
  );
  await page.waitForFunction(() => loops[0].context.currentTime > 0.3);

  await hide(true);
  await playing("false");
  await hide(false);
  await playing("false,true");
  assert.ok((await page.evaluate(() => loops[1].offset)) > 0, "It goes on from where it stopped.");
  await page.evaluate(() => (window.music = false));
  await page.mouse.move(5, 5);
  await playing("false,false");
});

/** Puts these lines in place of the frame's texts, and notes the direction that each is drawn in. */
function drawLines(lines) {
  window.drawn = {};
  const { parse } = JSON;
  JSON.parse = (...given) => {
    const answer = parse(...given);
    if (!Array.isArray(answer) || !answer.includes("scenery/sky")) return answer;
    let next = 0;
    return answer.map((word) => (word.includes("/") ? word : lines[next++ % lines.length]));
  };
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    drawn[text] = this.direction;
    fillText.call(this, text, ...place);
  };
}

test("a line runs the way of its mark, its first letter, or most of its letters", async (t) => {
  const expected = {
    "3. حديقة Tercet!": "rtl",
    "Tercet قبل النهاية.": "rtl",
    "Level 3: حديقة": "ltr",
    "\u200fTercet حديقة": "rtl",
    第三关: "ltr",
  };
  const page = await open(t, drawLines, Object.keys(expected));
  await page.waitForFunction(() => Object.keys(drawn).length > 0);
  assert.deepEqual(await page.evaluate(() => drawn), expected);
});
