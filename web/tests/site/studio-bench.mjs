// Times the Studio in Chromium beside build/bin/tercet. Both figures are taken on the page, from
// the edit to the frame that shows the result, so they include all that the page does besides.
import { join } from "node:path";
import { Designer, flat, levelText, startingWith, tercet, wide } from "./studio-support.mjs";
import { launch, root, serve } from "./support.mjs";

const edits = 15;
const longRuns = 5;
const games = 20_000;
const allowedOnManor = 333;

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

function nativeTime(count, seed) {
  const options = `--games ${count} --seed ${seed} --threads 1`.split(" ");
  return 1000 * tercet("playtest", join(root, "levels/blockers.json"), ...options).seconds;
}

/** Milliseconds from the event that `action` causes until the estimate leaves "stale" for `states`. */
async function timeOf(page, event, states, action) {
  await page.evaluate(
    ([type, wanted]) => {
      window.timing = new Promise((resolve) => {
        const estimate = document.querySelector("[data-state]");
        let start;
        addEventListener(type, ({ timeStamp }) => (start = timeStamp), {
          once: true,
          capture: true,
        });
        const observer = new MutationObserver(() => {
          if (start === undefined || !wanted.includes(estimate.dataset.state)) return;
          observer.disconnect();
          requestAnimationFrame(() => resolve(performance.now() - start));
        });
        observer.observe(estimate, { attributeFilter: ["data-state"] });
      });
    },
    [event, states],
  );
  await action();
  return page.evaluate("window.timing");
}

async function openLevel(context, url, files, name) {
  const designer = new Designer(await context.newPage());
  await designer.page.goto(`${url}studio/`);
  await designer.open(files);
  await designer.holds(name);
  await designer.estimate();
  return designer;
}

const openBlockers = (context, url) =>
  openLevel(context, url, { "blockers.json": levelText("blockers.json") }, "Blockers");

/** Each edit makes a level not yet played, and comes while the worker is busy with the last. */
async function firstEstimates(designer) {
  const times = [];
  for (let edit = 0; edit < edits; edit++) {
    const paint = () => designer.stroke(`${"abcde"[edit % 5]}${2 + Math.floor(edit / 5)}`);
    times.push(await timeOf(designer.page, "pointerdown", ["running", "done"], paint));
    await designer.page.keyboard.press("Control+z");
  }
  await designer.page.evaluate("localStorage.clear()");
  await designer.page.close();
  return times;
}

const [browser, site] = await Promise.all([launch(), serve()]);
try {
  const context = await browser.newContext(wide);
  context.setDefaultTimeout(300_000);
  await startingWith({ games })(context);
  // With two cores, the Studio takes one worker.
  await context.addInitScript(
    "Object.defineProperty(navigator, 'hardwareConcurrency', {value: 2})",
  );

  const firsts = await firstEstimates(await openBlockers(context, site.url));
  const manor = { "manor.json": flat("levels/manor.json") };
  const onManor = await firstEstimates(await openLevel(context, site.url, manor, "Manor"));
  const allowed = median(firsts.map((_, seed) => nativeTime(500, seed))) + 200;

  // The page is closed for each native run, so that neither takes the other's core.
  const shares = [];
  for (let seed = 1; seed <= longRuns; seed++) {
    const designer = await openBlockers(context, site.url);
    await designer.page.getByText("Playtest settings").click();
    const time = await timeOf(designer.page, "keydown", ["done"], () =>
      designer.type("Seed", seed),
    );
    await designer.page.close();
    shares.push(nativeTime(games, seed) / time);
  }

  const [first, share] = [median(firsts), median(shares)];
  const verdict = (met) => (met ? "met" : "MISSED");
  console.log(
    `From an edit of blockers.json to the first estimate: ${first.toFixed(0)} ms ` +
      `(median of ${edits}; slowest ${Math.max(...firsts).toFixed(0)} ms)\n` +
      `  500 native casual games plus 200 ms: ${allowed.toFixed(0)} ms, ${verdict(first <= allowed)}\n` +
      `The same on manor.json: ${median(onManor).toFixed(0)} ms ` +
      `(slowest ${Math.max(...onManor).toFixed(0)} ms)\n` +
      `  a third of a second: ${verdict(median(onManor) <= allowedOnManor)}\n` +
      `One worker against one native thread: ${share.toFixed(2)} ` +
      `(median of ${longRuns} runs of ${games} games)\n` +
      `  a third or more: ${verdict(share >= 1 / 3)}`,
  );
  if (first > allowed || median(onManor) > allowedOnManor || share < 1 / 3) process.exitCode = 1;
} finally {
  site.close();
  await browser.close();
}
