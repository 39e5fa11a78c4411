// Packs, languages, and the files that a player takes away and brings.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Player, quickSave, startingWith, winningGame } from "./game-support.mjs";
import { useSite } from "./support.mjs";

const visit = useSite();
const win = winningGame();
const settings = { ...quickSave.settings, sound: false, reduced_motion: true };
const prepare = startingWith(JSON.stringify({ ...quickSave, settings }));
const viewport = { width: 480, height: 640 };

async function exported(player, name) {
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.press(name)]);
  return {
    name: download.suggestedFilename(),
    text: await readFile(await download.path(), "utf8"),
  };
}

async function imports(player, text) {
  const [chooser] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.press("Import save"),
  ]);
  await chooser.setFiles({
    name: "a.json",
    mimeType: "application/json",
    buffer: Buffer.from(text),
  });
}

test("a save goes to another device, in its language, and replays come out with it", async (t) => {
  const player = new Player(await visit(t, "", { prepare, viewport }));
  await player.startFirstLevel();
  const requests = [];
  player.page.on("request", (request) => requests.push(request.url()));
  for (const swap of win.swaps) await player.swap(swap);
  await player.hears("You won!");
  await player.page.keyboard.press("p");
  await player.press("Settings");
  await player.press("Your files");
  const replays = await exported(player, "Export replays");
  assert.match(replays.name, /^tercet-replays-\w+\.json$/);
  const [game] = JSON.parse(replays.text).replays;
  assert.deepEqual([game.moves.map(({ move }) => move), game.result.status], [win.swaps, "won"]);
  const save = await exported(player, "Export save");
  assert.deepEqual(
    requests.filter((url) => url.startsWith("http")),
    [],
  );

  const other = new Player(await visit(t, "", { prepare, viewport, locale: "es-MX" }));
  await other.press("Ajustes");
  assert.equal(await other.page.locator("html").getAttribute("lang"), "es");
  await other.press("Idioma");
  await other.press("Your files");
  await imports(other, replays.text);
  await other.hears("nothing has changed. It is not a save.", "alert");
  await imports(other, `\ufeff${save.text}`);
  await other.hears(/1 level|1 nivel/, "alert");
  assert.deepEqual((await other.save()).levels, (await player.save()).levels);
});

test("the pack that is chosen on the title is the one that opens next time", async (t) => {
  const player = new Player(await visit(t, "", { prepare, viewport }));
  await player.press("Owl Manor");
  await player.page.reload();
  await player.button("Levels, 0 of 120 stars").waitFor();
  assert.equal(await player.button("Owl Manor").getAttribute("aria-pressed"), "true");
});
