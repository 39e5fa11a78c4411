// The main paths of the Studio and the game, in the browsers that the other tests do not use.
import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { fileWith, smallLevel, tercet } from "../site/studio-support.mjs";
import { endsOf, folder, serve } from "../site/support.mjs";
import { Browser, drivers, enter } from "./webdriver.mjs";

const oneSwapToWin = {
  name: "One swap",
  moves: 3,
  goals: { red: 3 },
  grid: ["r r b g", "g b r y", "y g y b", "b y g g"],
};

const emptySave = {
  tercet_save: 1,
  settings: { sound: true, hints: false, speed_percent: 400, reduced_motion: false },
  levels: {},
  modes: {},
  boosters: { hammer: 3, switch: 2, shuffle: 1 },
};

for (const [name, driver] of Object.entries(drivers)) {
  describe(name, () => {
    const browser = new Browser();
    let site;
    before(async () => {
      site = await serve();
      await browser.start(driver);
    });
    after(async () => {
      site.close();
      await browser.close();
    });

    const store = (key, value) =>
      browser.run((...entry) => localStorage.setItem(...entry), key, JSON.stringify(value));
    const levelText = async () => browser.run((area) => area.value, await browser.find("textarea"));

    test("a level is opened from a link, painted, playtested, tuned, watched, linked and kept", async (t) => {
      await browser.visit(site.url);
      await store("tercet-studio:settings", { version: 1, games: 1000, json: true });
      const data = deflateSync(smallLevel("Sent")).toString("base64url");
      await browser.visit(`${site.url}studio/#level=1.${data}`);
      await browser.drag(
        ...endsOf("a5-b5", await browser.boxOf(await browser.find("[role=grid]")), 6),
      );
      await browser.find('[aria-label="e5: crate"]');
      await browser.type("Moves", `8${enter}`);
      const text = await levelText();
      assert.equal(JSON.parse(text).moves, 8);

      const [native] = tercet("playtest", fileWith(t, text), "--games", "1000").levels;
      await browser.find(`[data-state=done][data-wins="${native.wins}"]`);
      const curve = await browser.find('[aria-label^="Difficulty curve"] svg');
      assert.equal((await browser.boxOf(curve)).width, 280);
      assert.equal(await browser.run(() => document.querySelector("[role=alert]")), null);

      await browser.press("Watch a win");
      await browser.sees("The deal.");
      await browser.press("One move on");
      await browser.sees("1 of ");
      await browser.press("Close");
      await browser.press("Copy link");
      await browser.sees("Copied a link");
      await browser.click(await browser.find("button.tune"));
      await browser.sees("Tuned Sent to");

      await browser.type("Name", "Half typed");
      await browser.reload();
      assert.equal(JSON.parse(await levelText()).name, "Half typed");
    });

    test("a stored game goes on, and is won by mouse", async () => {
      // An open game would store its own save over this one.
      await browser.visit(`${site.url}studio/`);
      const game = { track: "mode", seed: "1", elapsed_ms: 0, moves: [], level: oneSwapToWin };
      await store(`tercet-save:${folder}`, { ...emptySave, game });
      await browser.visit(site.url);
      await browser.press("Continue One swap");
      const board = await browser.boxOf(await browser.find("[role=application]"));
      // A screen that a tap has opened ignores taps at first.
      await sleep(500);
      await browser.drag(...endsOf("c2-c1", board, 4));
      await browser.sees("You won!");
    });
  });
}
