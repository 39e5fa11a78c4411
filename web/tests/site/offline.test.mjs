import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Player, startingWith, winningGame } from "./game-support.mjs";
import { serve, useSite } from "./support.mjs";

const visit = useSite();
// Only the whole browser judges whether a site can be installed.
const visitInWholeBrowser = useSite({ program: "chromium" });

/** A copy of a site with another heading, script name and version, as a later build would have. */
function nextRelease(t, directory, name) {
  const copy = mkdtempSync(join(tmpdir(), "tercet-site-"));
  t.after(() => rmSync(copy, { recursive: true }));
  cpSync(directory, copy, { recursive: true });
  const [, script] = readFileSync(join(copy, "index.html"), "utf8").match(/src="\.\/(.*?\.js)"/);
  renameSync(join(copy, script), join(copy, `assets/${name}.js`));
  for (const file of ["index.html", "service-worker.js"]) {
    const text = readFileSync(join(copy, file), "utf8")
      .replace(script, `assets/${name}.js`)
      .replace(/<h1>\w+/, `<h1>${name}`)
      .replace(/"version":"\w+"/, `"version":"${name}"`);
    writeFileSync(join(copy, file), text);
  }
  return copy;
}

/** The versions in the caches, once the worker for `version` is in charge. */
function keptVersions(page, version = "") {
  return page.evaluate(async (wanted) => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    for (;;) {
      const { installing, waiting, active } = registration;
      const settled = !installing && !waiting && active.state === "activated";
      const versions = (await caches.keys()).map((name) => name.split(" ").at(-1));
      if (settled && versions.at(-1).endsWith(wanted)) return versions;
      await new Promise(requestAnimationFrame);
    }
  }, version);
}

test("the game plays offline after one visit, and can be installed", async (t) => {
  const site = await serve();
  t.after(site.close);
  const page = await visitInWholeBrowser(t, site.url, { prepare: startingWith(null, true) });
  await keptVersions(page);
  const chrome = await page.context().newCDPSession(page);
  const { installabilityErrors } = await chrome.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  site.close();

  await page.goto(site.url + "?from=home-screen");
  const player = new Player(page);
  await player.startFirstLevel();
  await player.swap(winningGame().swaps[0]);
  assert.ok(
    await page.evaluate(() => [...document.fonts].some(({ status }) => status === "loaded")),
  );
});

test(
  "other sites' caches are not read, and a deleted one is stored again",
  { timeout: 120_000 },
  async (t) => {
    const site = await serve();
    t.after(site.close);
    const page = await visit(t, site.url);
    const versions = await keptVersions(page);
    const [script, text] = await page.evaluate(async () => {
      const { src } = document.querySelector("script[src]");
      for (const name of await caches.keys()) await caches.delete(name);
      await (await caches.open("another site")).put(src, new Response("stale"));
      const fetched = await (await fetch(src)).text();
      await caches.delete("another site");
      return [src, fetched];
    });
    assert.notEqual(text, "stale");

    await page.reload();
    while (!(await page.evaluate(async (file) => Boolean(await caches.match(file)), script)))
      await page.waitForTimeout(50);
    assert.deepEqual(await keptVersions(page), versions);
  },
);

test("a new release shows at once, works offline, and clears out all but the last", async (t) => {
  const site = await serve();
  t.after(site.close);
  const page = await visit(t, site.url);
  const [first] = await keptVersions(page);
  for (const kept of [
    [first, "Second"],
    ["Second", "Third"],
  ]) {
    site.directory = nextRelease(t, site.directory, kept[1]);
    await page.reload();
    assert.equal(await page.locator("h1").textContent(), kept[1]);
    assert.deepEqual(await keptVersions(page, kept[1]), kept);
  }
  site.close();
  await page.reload();
  await new Player(page).button("Play").waitFor();
  assert.equal(await page.locator("h1").textContent(), "Third");
});

test("the release that was rolled back to is the one kept after the next", async (t) => {
  const site = await serve();
  t.after(site.close);
  const original = site.directory;
  const page = await visit(t, site.url);
  const [first] = await keptVersions(page);
  for (const directory of [
    nextRelease(t, original, "Bad"),
    original,
    nextRelease(t, original, "Mended"),
  ]) {
    await page.evaluate(() => void (window.before = navigator.serviceWorker.controller));
    site.directory = directory;
    while (await page.evaluate(() => navigator.serviceWorker.controller === window.before))
      await keptVersions(page);
  }
  assert.deepEqual(await keptVersions(page), [first, "Mended"]);
});
