// A player of the game at the site's root, who finds things by the elements that lie over them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Game, init, Level } from "../../../dist/index.js";
import { dragByMouse, dragByTouch, endsOf, folder, root } from "./support.mjs";

await init();
const firstLevel = new Level(readFileSync(join(root, "levels/campaign/01-first-steps.json")));

export const saveKey = `tercet-save:${folder}`;
export const quickSave = {
  tercet_save: 1,
  settings: { sound: true, hints: false, speed_percent: 400, reduced_motion: false },
  levels: {},
  modes: {},
  boosters: { hammer: 3, switch: 2, shuffle: 1 },
};

/**
 * For `prepare`: the page's seed is 0, its time runs fast, and this text is its first save.
 * Storing the whole site takes time, so it happens only for `offline`.
 */
export function startingWith(save = JSON.stringify(quickSave), offline = false) {
  return (context) =>
    context.addInitScript(
      ([key, text, offline]) => {
        if (!offline) delete Navigator.prototype.serviceWorker;
        crypto.getRandomValues = (values) => values;
        const now = performance.now.bind(performance);
        performance.now = () => 3 * now();
        if (location.protocol === "http:" && localStorage.length === 0 && text !== null)
          localStorage.setItem(key, text);
      },
      [saveKey, save, offline],
    );
}

/** The swaps that win the first game of such a page, which has the seed 1. */
export function winningGame() {
  const game = new Game(firstLevel, 1);
  const swaps = [];
  while (game.status === "playing") {
    const redsLeft = (swap) => {
      const trial = game.copy();
      trial.play(swap);
      return trial.position().goals.red;
    };
    swaps.push(game.legalSwaps().sort((a, b) => redsLeft(a) - redsLeft(b))[0]);
    game.play(swaps.at(-1));
  }
  return { swaps, ...game.position() };
}

export class Player {
  constructor(page, hand = "mouse") {
    this.page = page;
    this.hand = hand;
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  async press(name) {
    const { x, y, width, height } = await this.button(name).boundingBox();
    const at = [x + width / 2, y + height / 2];
    await (this.hand === "mouse" ? this.page.mouse.click(...at) : this.page.touchscreen.tap(...at));
    await this.pauseBetweenTaps();
  }

  /** A new screen ignores taps for 0.35 s by the page's clock, which may run fast. */
  async pauseBetweenTaps() {
    const since = await this.page.evaluate(() => performance.now());
    await this.page.waitForFunction((time) => performance.now() > time + 360, since, {
      polling: 20,
    });
  }

  async startFirstLevel() {
    await this.press("Play");
    await this.press("Start");
    await this.page.getByRole("application").waitFor();
  }

  async drag(swap, columns) {
    const ends = endsOf(swap, await this.page.getByRole("application").boundingBox(), columns);
    await (this.hand === "mouse" ? dragByMouse : dragByTouch)(this.page, ...ends);
  }

  /** Waits until the swap has been announced. */
  swap(swap, columns = 7) {
    return this.causes(`Swapped ${swap.replace("-", " and ")}`, () => this.drag(swap, columns));
  }

  /** For words that a hint may soon replace, which `hears` could then miss. */
  async causes(words, action) {
    await this.page.evaluate((text) => {
      window.wasSaid = false;
      const observer = new MutationObserver((changes) => {
        window.wasSaid = changes.some(({ target }) => target.textContent.includes(text));
        if (window.wasSaid) observer.disconnect();
      });
      for (const region of document.querySelectorAll("[role=status]"))
        observer.observe(region, { childList: true });
    }, words);
    await action();
    await this.page.waitForFunction(() => window.wasSaid, null, { polling: 20 });
  }

  hears(text, role = "status") {
    return this.page.getByRole(role).filter({ hasText: text }).waitFor();
  }

  stored(key = saveKey) {
    return this.page.evaluate((name) => localStorage.getItem(name), key);
  }

  async save() {
    return JSON.parse(await this.stored());
  }
}
