// Drives the Studio through its controls, and the command line beside it.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "./support.mjs";

export const wide = { viewport: { width: 1440, height: 860 }, reducedMotion: "reduce" };

export const levelText = (name) => readFileSync(join(root, "levels", name), "utf8");

/** Small, so that bots are quick with it. */
export const smallLevel = (name, keys = "") =>
  `{"name": ${JSON.stringify(name)}, "colors": 5, "moves": 6, "goals": {"red": 12},${keys}
  "grid": [". . . . . .", ". . . . . .", ". . . . . .", ". . . . . .", ". . . . . ."]}`;

/** The JSON that `tercet` prints. It fails unless the exit status is 0. */
export function tercet(...words) {
  return JSON.parse(execFileSync(join(root, "build/bin/tercet"), [...words, "--json"]));
}

/** The text of one of the project's levels, with all that it inherits. */
export const flat = (path) =>
  String(execFileSync(join(root, "build/bin/tercet"), ["flatten", join(root, path)]));

/** Writes files into a folder that lasts as long as the test, and gives the folder. */
export function folderWith(t, files) {
  const folder = mkdtempSync(join(tmpdir(), "tercet-studio-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export const fileWith = (t, content) => join(folderWith(t, { "a.json": content }), "a.json");

/** For `prepare`: what localStorage holds at the first visit. */
export const storing = (entries) => (context) =>
  context.addInitScript((stored) => {
    if (location.protocol === "http:" && !localStorage.length) Object.assign(localStorage, stored);
  }, entries);

export const startingWith = (settings) =>
  storing({ "tercet-studio:settings": JSON.stringify({ version: 1, ...settings }) });

export class Designer {
  constructor(page) {
    this.page = page;
    this.json = page.getByLabel("The level's JSON");
    this.cards = page.locator("nav li [aria-current]");
  }

  static async arrive(visit, t, { path = "studio/", ...options } = {}) {
    const prepare = startingWith({ games: 1000 });
    const designer = new Designer(await visit(t, path, { ...wide, prepare, ...options }));
    await designer.page.getByRole("grid").waitFor();
    return designer;
  }

  async inAnotherTab() {
    const other = new Designer(await this.page.context().newPage());
    await other.page.goto(this.page.url());
    await other.page.getByRole("banner").waitFor();
    return other;
  }

  /** In the dialog, if one is open. */
  button(name) {
    const scope = this.page.locator("dialog, body:not(:has(dialog))");
    return scope.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).first().click();
  }

  async tab(name) {
    await this.page.getByRole("tab", { name }).click();
  }

  async type(label, text) {
    const field = this.page.getByRole("textbox", { name: label, exact: true });
    await field.fill(String(text));
    await field.press("Enter");
  }

  cell(name) {
    return this.page.locator(`[role=gridcell][aria-label^="${name}:"]`);
  }

  /** Drags through cells given as "a1 c1 c3". */
  async stroke(cells, options = {}) {
    const { mouse } = this.page;
    for (const [index, name] of cells.split(" ").entries()) {
      const box = await this.cell(name).boundingBox();
      await mouse.move(box.x + box.width / 2, box.y + box.height / 2);
      if (index === 0) await mouse.down(options);
    }
    await mouse.up(options);
  }

  async open(files) {
    const chooser = this.page.waitForEvent("filechooser");
    await this.click("Open", "Files… Ctrl+O");
    const chosen = Object.entries(files).map(([name, content]) => ({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    }));
    await (await chooser).setFiles(chosen);
  }

  /** The name and bytes of the file that `action` saves. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  save() {
    return this.download(() => this.click("Save", "This level Ctrl+S"));
  }

  async sees(text) {
    await this.page.getByText(text).first().waitFor();
  }

  /** Waits until the level in hand has this name. */
  async holds(name) {
    await this.page.waitForFunction((title) => document.title.startsWith(`${title} ·`), name);
  }

  titles() {
    return this.cards.evaluateAll((cards) => cards.map((card) => card.title));
  }

  async level() {
    return JSON.parse(await this.json.inputValue());
  }

  /** The finished playtest of the chosen bot. */
  async estimate() {
    const done = this.page.locator("[data-state=done]");
    const { games, wins } = await done.evaluate((element) => ({ ...element.dataset }));
    return { games: Number(games), wins: Number(wins) };
  }
}
