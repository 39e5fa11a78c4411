// Files, packs and links, good and bad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { Designer, fileWith, folderWith, smallLevel, tercet } from "./studio-support.mjs";
import { assertAccessible, useSite } from "./support.mjs";

const visit = useSite();

test("a file keeps its bytes, and through edits its comments and layout", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const text =
    '\ufeff// Café.\r\n{\r\n\t"Name": "Odd", "Moves": 9.0,\r\n' +
    '\t"Grid": [\r\n\t\t"R....", // Top.\r\n\t\t"....."\r\n\t]\r\n}';
  await designer.open({ "odd one.json": text });
  await designer.holds("Odd");
  assert.deepEqual(await designer.save(), { name: "odd one.json", bytes: Buffer.from(text) });

  await designer.click("Gap");
  await designer.stroke("a2");
  await designer.json.fill((await designer.json.inputValue()).replace("Top", "Lid"));
  const { bytes } = await designer.save();
  assert.equal(String(bytes), text.replace('"....."', '"#...#"').replace("Top", "Lid"));
  assert.deepEqual(tercet("check", fileWith(t, bytes)).errors, []);
});

test("a dropped pack is tuned to a curve, and saved in its order", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  const files = { "b10.json": smallLevel("Ten"), "b9.json": smallLevel("Nine") };
  const dataTransfer = await page.evaluateHandle((texts) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await designer.sees("Opened 2 levels.");
  assert.deepEqual(await designer.titles(), ["Nine", "Ten"]);
  await designer.click("Move this level later", "Tune to a curve…");
  await designer.type("Wanted, in %", "70%, 30%");
  await designer.click("Tune all");
  await designer.sees("Tuned 2 of 2 levels");
  await assertAccessible(page);

  const { bytes } = await designer.download(() => designer.click("Save the pack"));
  const { levels } = tercet("playtest", folderWith(t, unzipSync(bytes)), "--games", "10000");
  assert.deepEqual(
    levels.map(({ name, win_rate }) => [name, win_rate.toFixed(1)]),
    [
      ["Ten", "0.7"],
      ["Nine", "0.3"],
    ],
  );
  await designer.click("Remove all", "Bring back");
  assert.equal(await page.getByLabel("Wanted, in %").inputValue(), "70, 30");
  await designer.click("Remove all", "Close");
  await designer.open({ "pack.zip": bytes });
  await designer.holds("Ten");
  assert.deepEqual(await designer.titles(), ["Ten", "Nine"]);
});

test("levels are known by id, targets stay with them, and the bin lasts", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const { page } = designer;
  const twin = (id) => smallLevel("Twin", `"id": "${id}",`);
  await designer.open({ "a.json": twin("a"), "b.json": twin("b"), "c.json": smallLevel("No id") });
  await designer.sees("Opened 3 levels.");
  await designer.click("Tune to a curve…");
  await designer.type("Wanted win rate of level 1", 35);
  await designer.click("Close", "Move this level later", "Copy this level");
  assert.deepEqual([(await designer.level()).id, (await designer.level()).target], ["a-2", 0.35]);

  const { bytes } = await designer.download(() =>
    designer.click("Save", "The pack, as a zip Ctrl+Shift+S"),
  );
  const saved = tercet("playtest", folderWith(t, unzipSync(bytes)), "--games", "1").levels;
  assert.deepEqual(
    saved.map(({ id, target }) => [id, target]),
    [
      ["b", null],
      ["a", 0.35],
      ["a-2", 0.35],
      [null, null],
    ],
  );
  await designer.open({ "pack.zip": bytes });
  await designer.sees("Opened a pack of 4 levels.");
  const titles = ["Twin", "Twin", "Twin copy", "No id"];
  assert.deepEqual(await designer.titles(), titles);

  await designer.click("Remove this level", "Remove this level", "Bring back", "Bring back");
  assert.deepEqual(await designer.titles(), titles);
  await designer.click("Tune to a curve…", "Remove all");
  await page.reload();
  await designer.click("Open", "The bin…", "Restore all", "Close");
  assert.deepEqual(await designer.titles(), titles);
});

test("a zip file with a changed byte is refused", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const zipped = Buffer.from(zipSync({ "a.json": Buffer.from(smallLevel("Sound")) }, { level: 0 }));
  zipped.write("R", zipped.indexOf("Sound"));
  await designer.open({ "a.zip": zipped });
  await designer.sees("a.zip: It is no zip file, or a damaged one.");
});

test("in a zip file, JSON that is no level is passed over, and a broken level is not", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const zipped = zipSync({
    "a.json": Buffer.from(smallLevel("Kept")),
    "broken.json": Buffer.from('{"grid": ["..."],\n}'),
    "game.json": Buffer.from('{"tercet_replay": 1}'),
    "package.json": Buffer.from('{"name": "game", "version": "1.0.0"}'),
  });
  await designer.open({ "pack.zip": zipped });
  await designer.sees("Opened 1 level. Passed over game.json, package.json, which are not levels.");
  await designer.sees(/broken.json: line \d, column \d+: .*comma/);
  assert.deepEqual(await designer.titles(), ["Kept"]);
});

test("bad files get their reasons, and level text stays text", async (t) => {
  const designer = await Designer.arrive(visit, t);
  const markup = "<img src=x onerror=alert(1)>";
  await designer.json.fill(smallLevel(markup));
  await designer.open({
    "comma.json": '{"grid": ["..."],\n}',
    "empty.json": "",
    "latin.json": Buffer.from('{"name": "é"}', "latin1"),
    "huge.json": " ".repeat(2 << 20),
    "replay.json": '{"tercet_replay": 1}',
    "bomb.zip": zipSync({ "a.json": new Uint8Array(17 << 20) }),
    "broken.zip": "PK",
    [`${markup}.json`]: `{"${markup}": 1}`,
  });
  await designer.sees(/comma.json: line \d, column \d+: .*comma/);
  await designer.sees(/empty.json: .*is empty/);
  await designer.sees(/latin.json: It is not UTF-8/);
  await designer.sees(/huge.json: .*limit/);
  await designer.sees(/replay.json: .*missing/i);
  await designer.sees(/bomb.zip: It unpacks to more than/);
  await designer.sees(/broken.zip: It is no zip file/);
  await designer.sees(`Cannot open ${markup}.json`);
  assert.deepEqual(await designer.titles(), [markup]);
  assert.equal(await designer.page.locator("img").count(), 0);

  await designer.open({ "typo.json": smallLevel("Typo").replace('[". .', '[". carte') });
  await designer.holds("Typo");
  assert.match(await designer.cell("b1").getAttribute("aria-label"), /Did you mean "crate"/);
});

test("a link carries a level or a replay, and a bad one loses no draft", async (t) => {
  const permissions = ["clipboard-read", "clipboard-write"];
  const sender = await Designer.arrive(visit, t, { permissions });
  const text = `// For you, 友.\n${smallLevel("Sent")}`;
  const copyLink = async (kind) => {
    await sender.click("Copy link");
    await sender.sees(`carries the whole ${kind}`);
    return sender.page.evaluate("navigator.clipboard.readText()");
  };
  await sender.json.fill(text);
  const link = await copyLink("level");
  await sender.click("Watch a win");
  await sender.sees("The deal.");
  const replayLink = await copyLink("replay");
  await sender.page.close();

  const designer = await Designer.arrive(visit, t, { path: link });
  const { page } = designer;
  assert.equal(await designer.json.inputValue(), text);
  assert.equal(new URL(page.url()).hash, "");
  const packed = (plain) => deflateSync(plain).toString("base64url");
  for (const [hash, message] of [
    [new URL(link).hash.slice(0, -9), "damaged or cut short"],
    [`#level=2.${"A".repeat(40_000)}`, "from a newer Studio"],
    [`#level=1.${"A".repeat(40_000)}`, "longer than the limit"],
    [`#pack=1.${packed(text)}`, "from a newer Studio"],
    [`#level=1.${packed('{"tercet": 999}')}`, "format version 999"],
    [`#level=1.${packed(" ".repeat(20 << 20))}`, "unpacks to more than"],
    [`#level=1.${packed("[]")}`, "Expected an object"],
    [`#replay=1.${packed(text)}`, "not a replay"],
  ]) {
    await page.evaluate((wanted) => (location.hash = wanted), hash);
    await designer.sees(new RegExp(`Cannot open the link: .*${message}`));
    assert.equal(new URL(page.url()).hash, hash);
    await designer.click("Dismiss");
  }
  await page.goto(replayLink);
  await designer.sees("Replay: Sent");
  await page.reload();
  await designer.holds("Sent");
  assert.deepEqual(await designer.titles(), ["Sent"]);
});
