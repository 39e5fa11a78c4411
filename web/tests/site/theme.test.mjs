// A theme on the package's board: its pictures, colors, font and sounds.
/* global board, loadTheme, mount, pixelsOf, setTheme, spy */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { dragByMouse, endsOf, idle, root, spyOn, useSite } from "./support.mjs";

const visit = useSite({ directory: join(root, "dist") });

const html = `<!doctype html><link rel="icon" href="data:,"><main id="host" style="width: 300px"></main>
  <script type="module">
    import { loadTheme, mountBoard, setTheme } from "./board.js";
    const mount = async (level) =>
      (window.board = await mountBoard(host, { level, speed: 4, reducedMotion: true }));
    // Chromium warns of repeated reading from the board's own canvas.
    function pixelsOf(color) {
      const canvas = host.querySelector("canvas");
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      const pixels = new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
      const wanted = new Uint32Array(new Uint8Array([...color, 255]).buffer)[0];
      return pixels.filter((pixel) => pixel === wanted).length;
    }
    Object.assign(window, { loadTheme, setTheme, mount, pixelsOf });
  </script>`;

async function open(t) {
  const prepare = async (context) => {
    await spyOn(context);
    await context.route("**/page.html", (route) =>
      route.fulfill({ contentType: "text/html", body: html }),
    );
  };
  return visit(t, "page.html", { prepare });
}

const square = (color, more = "") =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">
    <rect width="9" height="9" fill="${color}"/>${more}</svg>`;
const settings = (more) => JSON.stringify({ tercet_theme: 1, ...more });
const level = { pieces: { snowman: {} }, grid: ["r g r snowman", "g r b b", "b y y g"] };
const shows = (page, color) => page.waitForFunction((rgb) => pixelsOf(rgb) > 500, color);
const lacks = (page, color) => page.waitForFunction((rgb) => pixelsOf(rgb) === 0, color);

/** A moment at a steady quarter of full scale, in 8 bits. */
function steadyWav() {
  const wav = Buffer.alloc(844, 160);
  wav.write("RIFF....WAVEfmt ");
  [16, 0x10001, 44_100, 44_100, 0x80001].forEach((word, at) =>
    wav.writeUInt32LE(word, 16 + 4 * at),
  );
  wav.write("data", 36);
  wav.writeUInt32LE(836, 4);
  wav.writeUInt32LE(800, 40);
  return [...wav];
}

test("a mounted board takes a theme's PNG, SVG and colors, and gives them up again", async (t) => {
  const page = await open(t);
  await page.evaluate((design) => mount(design), level);
  const usualTile = [0x26, 0x1b, 0x5c];
  await shows(page, usualTile);
  await page.evaluate(
    async (json) => {
      const context = new OffscreenCanvas(64, 64).getContext("2d");
      context.fillStyle = "#0f0";
      context.fillRect(0, 0, 64, 64);
      const png = await (await context.canvas.convertToBlob()).arrayBuffer();
      await loadTheme({ "Named/Snowman.PNG": png, "theme.json": json, "OFL.txt": "A license." });
      const bare = '<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="#00f"/></svg>';
      await loadTheme({ "gems/red.svg": new TextEncoder().encode(bare), "scenery/sky.svg": bare });
    },
    settings({ colors: { tile: "#804000" } }),
  );
  for (const color of [
    [0, 255, 0],
    [0, 0, 255],
    [128, 64, 0],
  ])
    await shows(page, color);
  await lacks(page, usualTile);

  // The last call counts, though the one before it has more to decode.
  await page.evaluate(
    (svg) => Promise.all([setTheme({ "gems/red.svg": svg }), setTheme({})]),
    square("#00f"),
  );
  await shows(page, usualTile);
  for (const color of [
    [0, 255, 0],
    [0, 0, 255],
  ])
    await lacks(page, color);
});

test("a picture is drawn, but runs no script and fetches nothing", async (t) => {
  const page = await open(t);
  const outside = new URL("outside", page.url()).href;
  const requests = [];
  page.context().on("request", (request) => requests.push(request.url()));
  const script = `top.ran = true; fetch('${outside}')`;
  const svg = square(
    "#0f0",
    `<script>${script}</script><g onload="${script}"/><style>@import "${outside}";</style>
    <image href="${outside}" onerror="${script}"/>`,
  );
  await page.evaluate(
    ([text, design]) => loadTheme({ "gems/red.svg": text }).then(() => mount(design)),
    [svg, level],
  );
  await shows(page, [0, 255, 0]);
  assert.equal(await page.evaluate(() => window.ran), undefined);
  assert.ok(requests.some((url) => url.endsWith(".wasm")) && !requests.includes(outside));
});

test("a wrong file is named, and nothing of its theme is taken", async (t) => {
  const page = await open(t);
  const cases = [
    [{ "gems/redd.png": "" }, /no picture "gems\/redd.png"/],
    [{ "gems/blue.png": "text" }, /"gems\/blue.png" cannot be drawn/],
    [{ "sounds/mach.wav": "" }, /no sound "sounds\/mach.wav"/],
    [{ "sounds/match.wav": "text" }, /"sounds\/match.wav" cannot be played/],
    [{ "theme.json": settings({ colors: { tyle: "#000" } }) }, /theme.json.*Did you mean "tile"/],
    [{ "theme.json": settings({ font: "a.ttf" }) }, /no font "a.ttf"/],
  ];
  for (const [files, cause] of cases) {
    const all = { "gems/red.svg": square("#0f0"), ...files };
    assert.match(await page.evaluate((given) => loadTheme(given).catch(String), all), cause);
  }
  await page.evaluate((design) => mount(design), level);
  await idle(page);
  assert.equal(await page.evaluate(() => pixelsOf([0, 255, 0])), 0);
});

test("a theme's recording and font replace the board's own, and it has no music", async (t) => {
  const page = await open(t);
  const fonts = join(root, "node_modules/@fontsource/quicksand/files");
  const thin = [...readFileSync(join(fonts, "quicksand-latin-300-normal.woff2"))];
  const yellow = [255, 255, 0];
  const inkWith = async (more) => {
    await page.evaluate(
      ([json, font, wav]) =>
        setTheme({
          "theme.json": json,
          "thin.woff2": new Uint8Array(font),
          "sounds/match.wav": new Uint8Array(wav),
          "sounds/music.wav": new Uint8Array(wav),
        }),
      [settings({ colors: { text: "#ff0" }, ...more }), thin, steadyWav()],
    );
    await idle(page);
    return page.evaluate((color) => pixelsOf(color), yellow);
  };
  await page.evaluate(() => mount({ grid: ["r g r", "g r b:88"] }));
  const bold = await inkWith({});
  assert.ok((await inkWith({ font: "thin.woff2" })) < bold / 2, `Bold has ${bold} pixels.`);

  await page.evaluate(() => board.update({ sound: true }));
  await dragByMouse(page, ...endsOf("b1-b2", await page.locator("canvas").boundingBox(), 3));
  await page.waitForFunction(() => spy.peaks.some((peak) => Math.abs(peak - 0.25) < 0.003));
  const first = await page.evaluate(() => spy.peaks[0]);
  assert.ok(first > 0.05 && first < 0.15, "The synthesized swap is the first sound.");
});
