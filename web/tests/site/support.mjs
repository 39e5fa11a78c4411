// What the browser tests share: Chromium, a static server, and pages that must stay free of errors.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { after, before } from "node:test";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../../../", import.meta.url));
export const desktop = { viewport: { width: 900, height: 600 } };
export const phone = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export const folder = "/some/sub-folder/";
const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Serves a folder below the root. Changing `directory` puts another release in its place. */
export async function serve(directory = join(root, "build/site")) {
  const site = { directory };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://localhost").pathname.replace(/\/$/, "/index.html");
    const file = join(site.directory, path.slice(folder.length));
    if (!path.startsWith(folder) || !existsSync(file)) return response.writeHead(404).end();
    response.setHeader("content-type", types[extname(file)] ?? "application/octet-stream");
    response.end(await readFile(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}${folder}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

// The address bar's popups cost half a second in every profile. This list replaces Playwright's.
const unwanted = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI",
  "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
].join();

/** The program that CHROMIUM names, or else the one of that name on the PATH. */
export function launch(program = "chromium") {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, program));
  const executablePath = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  assert.ok(executablePath, `The tests need ${program} on the PATH, or its path in CHROMIUM.`);
  return chromium.launch({
    executablePath,
    args: ["--disable-gpu", `--disable-features=${unwanted}`],
    // In the C locale, Chromium drops the name of a download that has an accent.
    env: { ...process.env, LC_ALL: "C.UTF-8" },
  });
}

/**
 * Starts a browser and a server for a file of tests. `visit(t, path, options)` then gives a page
 * in a fresh profile. The test fails if any page of that profile logs an error or a warning.
 * The options are Playwright's for a context, and `prepare(context)` to run before the page loads.
 * `mayLog` matches messages that are no fault.
 * The headless shell is Chromium's engine without the browser around it, and takes less time.
 */
export function useSite({ directory, program = "chromium-headless-shell" } = {}) {
  const running = {};
  before(async () => {
    [running.browser, running.site] = await Promise.all([launch(program), serve(directory)]);
  });
  after(async () => {
    running.site?.close();
    await running.browser?.close();
  });

  return async function visit(t, path = "", { prepare, mayLog, ...options } = {}) {
    const context = await running.browser.newContext({ ...desktop, ...options });
    context.setDefaultTimeout(60_000);
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (message) => {
      if (["error", "warning"].includes(message.type())) errors.push(message.text());
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(
        errors.filter((text) => !mayLog?.test(text)),
        [],
      );
    });
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(new URL(path, running.site.url).href);
    return page;
  };
}

/** Fails on each serious or critical finding of axe. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const findings = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(findings, []);
}

/** Leaves no room in localStorage, until `filler` is removed. */
export function fillStorage(page) {
  return page.evaluate(() => {
    localStorage.filler = "";
    for (let size = 1 << 23; size > 0; size >>= 1) {
      try {
        localStorage.filler += "x".repeat(size);
      } catch {
        // A smaller piece may fit.
      }
    }
  });
}

export async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await page.mouse.up();
}

/** Playwright can only tap, so this speaks to Chromium itself. */
export async function dragByTouch(page, from, to) {
  const chrome = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    chrome.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await touch("touchMove", to);
  await touch("touchEnd");
  await chrome.detach();
}

/** The centers of a swap's two cells, given the box that the board's cells fill. */
export function endsOf(swap, box, columns) {
  const side = box.width / columns;
  return swap.split("-").map((cell) => ({
    x: box.x + side * (cell.charCodeAt(0) - "a".charCodeAt(0) + 0.5),
    y: box.y + side * (Number(cell.slice(1)) - 0.5),
  }));
}

/**
 * For `prepare`. `window.spy` then holds the frames and timers that the page is waiting for, its
 * audio contexts, and the peak of each sound that it has played.
 */
export function spyOn(context) {
  return context.addInitScript(() => {
    const spy = (window.spy = { pending: new Set(), audio: new Set(), peaks: [] });
    for (const [start, cancel] of [
      ["requestAnimationFrame", "cancelAnimationFrame"],
      ["setTimeout", "clearTimeout"],
    ]) {
      const real = { start: window[start].bind(window), cancel: window[cancel].bind(window) };
      window[start] = (callback, delay) => {
        const id = real.start((time) => {
          spy.pending.delete(start + id);
          callback(time);
        }, delay);
        spy.pending.add(start + id);
        return id;
      };
      window[cancel] = (id) => {
        spy.pending.delete(start + id);
        real.cancel(id);
      };
    }
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      spy.audio.add(this.context);
      spy.peaks.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
      start.call(this);
    };
  });
}

/** Waits until a page with a spy has nothing left to do. */
export function idle(page) {
  return page.waitForFunction(() => window.spy.pending.size === 0, null, { polling: 20 });
}
