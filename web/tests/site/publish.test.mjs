// Games that an installed Tercet has published.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { quickSave, startingWith } from "./game-support.mjs";
import {
  Beachcomber,
  changedExample,
  entriesOf,
  example,
  examplePack,
  rockColor,
  showsColor,
  tileColor,
} from "./publish-support.mjs";
import { folderWith } from "./studio-support.mjs";
import { assertAccessible, root, serve, useSite } from "./support.mjs";

const visit = useSite();
const prefix = mkdtempSync(join(tmpdir(), "tercet-prefix-"));
before(() =>
  execFileSync("cmake", ["--install", join(root, "build/apps/cli"), "--prefix", prefix]),
);
after(() => rmSync(prefix, { recursive: true }));

/** Nothing but Tercet is on the PATH. */
function run(...words) {
  const env = { PATH: join(prefix, "bin") };
  const { status, stdout } = spawnSync("tercet", [...words, "--json"], { env, cwd: prefix });
  return { status, ...JSON.parse(stdout) };
}

function publish(pack, output) {
  const answer = run("publish", pack, "--output", output);
  assert.deepEqual([answer.status, answer.errors], [0, undefined]);
  return answer;
}

async function hosted(t, folder) {
  const site = await serve(folder);
  t.after(site.close);
  return site;
}

const settings = { ...quickSave.settings, sound: false, reduced_motion: true };

/** The options for a visit by a player with quick settings. */
const quickly = ({ offline = false } = {}) => ({
  viewport: { width: 360, height: 560 },
  async prepare(context) {
    await startingWith(null, offline)(context);
    await context.addInitScript(
      (save) => {
        // Wins are celebrated at length.
        const now = performance.now.bind(performance);
        performance.now = () => 10 * now();
        if (location.protocol === "http:") localStorage["tercet-save:game:tide-pool"] ??= save;
      },
      JSON.stringify({ ...quickSave, settings }),
    );
  },
});

/** Waits until this many releases are stored, and the last of them is in charge. */
function stored(screen, releases = 1) {
  return screen.evaluate(async (count) => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    for (;;) {
      const { installing, waiting, active } = registration;
      const own = (await caches.keys()).filter((name) => name.includes(`${registration.scope} `));
      if (!installing && !waiting && active.state === "activated" && own.length === count) return;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }, releases);
}

test("all five levels of the example are won from a sub-folder, offline", async (t) => {
  const output = folderWith(t, {});
  publish(example, output);
  const site = await hosted(t, output);
  const page = await visit(t, site.url, quickly({ offline: true }));
  await stored(page);
  site.close();
  await page.reload();

  const player = new Beachcomber(page);
  await player.button("Play").waitFor();
  assert.equal(await page.title(), "Tide Pool");
  assert.equal(await page.getByRole("link").count(), 0);
  await assertAccessible(page);
  await player.press("Play");
  for (const level of examplePack.levels) {
    await player.win(level);
    if (level !== examplePack.levels.at(-1)) await player.press("Next level");
  }
  await page.reload();
  await player.button(/^Levels, ([5-9]|1[0-5]) of 15 stars/).waitFor();
});

test("a game's site has only its own files, and the same bytes from any folder", (t) => {
  const [first, second] = [example, changedExample(t, { meta: "A secret", bot: "greedy" })].map(
    (pack) => publish(pack, folderWith(t, {})),
  );
  const zip = readFileSync(first.zip);
  assert.ok(zip.equals(readFileSync(second.zip)));
  assert.deepEqual(
    entriesOf(zip),
    first.files.map((path) => [path, new Uint8Array(readFileSync(join(first.output, path)))]),
  );
  assert.ok(first.files.includes("index.html"));
  const read = (path) => readFileSync(join(first.output, path), "latin1");
  for (const path of first.files) {
    assert.doesNotMatch(path, /studio|\.svg$|\.json$/);
    // The C++ library names one of its own files, whose path a checkout in /src would match.
    const text = read(path).replaceAll("libcxxabi/src/", "");
    for (const foreign of [root, prefix, "first-steps", "One hit opens it"])
      assert.ok(!text.includes(foreign), `${path} has ${foreign}`);
  }
  assert.equal(read("icon.png"), readFileSync(join(example, "icon.png"), "latin1"));
  assert.equal(JSON.parse(read("manifest.webmanifest")).name, "Tide Pool");
});

test("a game plays in a store's sandboxed frame, and its save follows a new upload", async (t) => {
  const uploads = folderWith(t, {});
  const site = await hosted(t, uploads);
  const allowed = "allow-scripts allow-same-origin allow-downloads allow-forms allow-popups";
  const storePage = (upload) => {
    publish(example, join(uploads, upload));
    return `<link rel="icon" href="data:,"><h1>A store</h1><iframe width="320" height="440"
      src="${site.url}${upload}/index.html?v=1" sandbox="${allowed}"></iframe>`;
  };
  const store = await hosted(
    t,
    folderWith(t, { "1.html": storePage("1"), "2.html": storePage("2") }),
  );
  const otherOrigin = store.url.replace("127.0.0.1", "localhost");
  const page = await visit(t, otherOrigin + "1.html", quickly());
  const player = new Beachcomber(page, page.frameLocator("iframe"));
  await player.press("Play");
  await player.play(examplePack.levels[0], 1);
  await page.goto(otherOrigin + "2.html");
  await player.button(/^Continue/).waitFor();
});

test("publishing again reaches a player who returns, and keeps their stars by id", async (t) => {
  const games = folderWith(t, {});
  const [first, ...rest] = examplePack.levels;
  publish(example, join(games, "pool"));
  publish(changedExample(t, { id: "other", name: "Other" }), join(games, "other"));
  const site = await hosted(t, games);
  const page = await visit(t, site.url + "pool/", quickly({ offline: true }));
  const player = new Beachcomber(page);
  await player.press("Play");
  await player.win(first);
  await stored(page);

  const added = `{"name": "Driftwood", "moves": 9, "grid": ["....", "....", "....", "...."]}`;
  const keys = {
    name: "Rock Pool",
    levels: ["driftwood.json", ...[...rest].reverse(), first],
    chapters: null,
  };
  const again = publish(changedExample(t, keys, { "driftwood.json": added }), join(games, "pool"));
  assert.deepEqual(again.warnings, []);
  assert.match(again.removed.join(), /^assets\/content-\w+\.bin$/);
  await page.reload();
  await player.button(/^Levels, [1-3] of 18 stars/).waitFor();
  await stored(page, 2);

  await page.goto(site.url + "other/");
  await player.button("Levels, 0 of 15 stars").waitFor();
  await stored(page);

  site.close();
  await page.goto(site.url + "pool/");
  assert.equal(await page.title(), "Rock Pool");
  await player.button(/^Levels, [1-3] of 18 stars/).waitFor();
  await player.press("Play");
  await player.hears("Level 1. Driftwood");
});

test("a pack's texts stay text, and its pictures run no script", async (t) => {
  const markup = `</title></noscript>"'><img src=x onerror="ran=1"><script>ran=1</script>$&`;
  const name = markup + "{{loading}}";
  const phrases = { "page.no_script": markup, "page.failed": `"><b>{cause}</b>` };
  const words = { tercet_words: 1, language: "ar", direction: "rtl", words: phrases };
  const pack = changedExample(
    t,
    { name, languages: ["ar.json"], levels: ["levels/first-pearl.json"], chapters: null },
    { "ar.json": JSON.stringify(words) },
  );
  const output = folderWith(t, {});
  const { files } = publish(pack, output);

  // Tercet refuses such a picture, so it is put in behind its back, over text of the same length.
  const content = join(
    output,
    files.find((path) => path.includes("content")),
  );
  const [plain, active] = [
    `width="100" height="100" viewBox="0 0 100 100"`,
    `width="100" height="100" onload="top.ran = 1" `,
  ];
  const bundle = readFileSync(content, "latin1");
  assert.ok(bundle.includes(plain));
  writeFileSync(content, bundle.replaceAll(plain, active.padEnd(plain.length)), "latin1");

  const site = await hosted(t, output);
  const mayLog = /Content Security Policy|status of 404/;
  const page = await visit(t, site.url, { ...quickly(), mayLog });
  const player = new Beachcomber(page);
  await player.press("Play");
  await player.press("Start");
  await showsColor(page, rockColor);
  await showsColor(page, tileColor);
  const seen = await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "ran = 1" }));
    const { title, dir, images, documentElement } = document;
    return { title, dir, lang: documentElement.lang, images: images.length, ran: window.ran };
  });
  assert.deepEqual(seen, { title: name, dir: "rtl", lang: "ar", images: 0, ran: undefined });

  rmSync(content);
  await page.reload();
  await player.hears(/^"><b>The server answered 404 .*<\/b>$/);

  writeFileSync(join(pack, "theme/gems/red.svg"), `<svg ${active}/>`);
  const empty = folderWith(t, {});
  const { status, errors } = run("publish", pack, "--output", empty);
  assert.deepEqual(
    [status, errors[0].file, readdirSync(empty)],
    [2, join(pack, "theme/gems/red.svg"), []],
  );
});

test("publishing again warns of lost progress, and touches only its own files", (t) => {
  const output = folderWith(t, { "index.html": "mine", "notes.txt": "mine" });
  const refusal = () => {
    const { status, errors } = run("publish", example, "--output", output);
    return [status, ...errors.map(({ file }) => file)];
  };
  assert.deepEqual(refusal(), [2, join(output, "index.html")]);
  assert.deepEqual(readdirSync(output), ["index.html", "notes.txt"]);
  rmSync(join(output, "index.html"));
  publish(example, output);

  const levels = examplePack.levels.filter((path) => !path.includes("clam-bed"));
  const fewer = publish(join(changedExample(t, { levels }), "pack.json"), output);
  assert.match(
    fewer.warnings.map(({ message }) => message).join("\n"),
    /^No level has the id "clam-bed".*$/,
  );

  const edited = fewer.files.find((path) => path.includes("content"));
  writeFileSync(join(output, edited), "mine");
  const renamed = publish(changedExample(t, { id: null, name: "new" }), output);
  assert.match(renamed.warnings[0].message, /give the pack "id": "tide-pool"/);
  assert.deepEqual([renamed.zip, renamed.removed], [join(output, "new.zip"), ["tide-pool.zip"]]);
  for (const path of [edited, "notes.txt"])
    assert.equal(readFileSync(join(output, path), "utf8"), "mine");

  writeFileSync(join(output, "index.html"), "mine");
  assert.deepEqual(refusal(), [2, join(output, "index.html")]);
});

test("a game published into its own folder leaves the author's icon theirs", (t) => {
  const folder = changedExample(t);
  publish(folder, folder);
  assert.equal(run("check", folder).checked, 5);
  const { status, errors } = run("publish", changedExample(t, { icon: null }), "--output", folder);
  assert.deepEqual([status, errors[0].file], [2, join(folder, "icon.png")]);
});
