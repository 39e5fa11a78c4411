// Edits of a level that has rulebooks, without a browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { call } from "./studio-engine.mjs";
import { root } from "./support.mjs";

const ask = (name, request) => JSON.parse(call(name, JSON.stringify(request)));
const fileAt = (path) => ({ path, text: readFileSync(join(root, path), "utf8") });
const keysOf = (family) => ask("studio_inspect_heir", family).design.keys;
const manor = {
  ...fileAt("levels/manor.json"),
  rulebooks: ["rulebooks/manor.json", "rulebooks/powerups.json"].map(fileAt),
};

/** For each file that the edit changes, the lines that it adds and those that it takes away. */
function changes(family, edit, used = []) {
  const after = { ...family, ...ask("studio_edit_heir", { ...family, edit, used }) };
  if (edit.kind === "set") assert.deepEqual(keysOf(after)[edit.key], edit.value);
  const only = (text, other) =>
    text.split("\n").filter((line) => !other.split("\n").includes(line));
  return Object.fromEntries(
    [family, ...family.rulebooks].flatMap(({ path, text }) => {
      const now = [after, ...after.rulebooks].find((file) => file.path === path).text;
      return now === text ? [] : [[path, { added: only(now, text), gone: only(text, now) }]];
    }),
  );
}

const set = (key, value) => ({ kind: "set", key, value });

test("an element changes in the rulebook that has it, on its own line", () => {
  const { pieces, specials, combinations } = keysOf(manor);
  const tougher = changes(manor, set("pieces", { ...pieces, safe: { ...pieces.safe, layers: 2 } }));
  assert.deepEqual(Object.keys(tougher), ["rulebooks/manor.json"]);
  const { added, gone } = tougher["rulebooks/manor.json"];
  assert.deepEqual(added, [gone[0].replace(/"layers": \d+/, '"layers": 2')]);

  const wider = { ...specials, tnt: { ...specials.tnt, does: [{ blast: "board" }] } };
  const fewer = combinations.filter((_, index) => index !== 2);
  for (const edit of [set("specials", wider), set("combinations", fewer)]) {
    const changed = changes(manor, edit);
    assert.deepEqual(Object.keys(changed), ["rulebooks/powerups.json"]);
    assert.ok(changed["rulebooks/powerups.json"].gone.length <= 2);
  }
  assert.deepEqual(Object.keys(changes(manor, set("moves", 12))), ["levels/manor.json"]);
});

test("a new element goes to the last rulebook, and one that others use stays there", () => {
  const { pieces } = keysOf(manor);
  const added = changes(manor, set("pieces", { ...pieces, anvil: pieces.safe }));
  assert.deepEqual(Object.keys(added), ["rulebooks/manor.json"]);

  const removal = { kind: "remove_piece", name: "safe" };
  assert.deepEqual(Object.keys(changes(manor, removal)), ["rulebooks/manor.json"]);
  const shared = changes(manor, removal, ["safe"]);
  assert.deepEqual(Object.keys(shared), ["levels/manor.json"]);
  assert.match(shared["levels/manor.json"].added.join(), /"safe": ?null/);
});

test("renaming follows every use of every element of the shipped rulebooks", () => {
  const elements = readdirSync(join(root, "rulebooks/elements")).filter((name) =>
    name.endsWith(".json"),
  );
  const rulebooks = [
    ...readdirSync(join(root, "rulebooks")).filter((name) => name.endsWith(".json")),
    ...elements.map((name) => `elements/${name}`),
  ].map((name) => fileAt(`rulebooks/${name}`));
  const paths = [
    "levels/manor.json",
    "levels/groups.json",
    ...elements.map((name) => `rulebooks/elements/levels/${name}`),
  ];
  for (const path of paths) {
    const asked = ask("studio_glance", { ...fileAt(path), rulebooks }).rulebooks;
    const family = {
      ...fileAt(path),
      rulebooks: rulebooks.filter((file) => asked.includes(file.path)),
    };
    const keys = keysOf(family);
    for (const table of ["specials", "pieces", "boosters"]) {
      for (const old of Object.keys(keys[table] ?? {})) {
        const rename = (file) => ({
          ...file,
          text: ask("studio_rename", { ...file, table, old, name: `${old}_zz` }),
        });
        const { played } = ask("studio_glance", {
          ...rename(family),
          rulebooks: family.rulebooks.map(rename),
        });
        assert.ok(played?.includes(`"${old}_zz"`), `${old} in ${path}`);
      }
    }
  }
});
