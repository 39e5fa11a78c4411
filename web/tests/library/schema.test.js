// tests/schema holds the schema to the reader. This holds it to the usual validator of JavaScript.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv";
import { loadLevel, root } from "./support.js";

test("the schema compiles in Ajv's strictest mode, and tells levels from mistakes", () => {
  const schema = JSON.parse(readFileSync(`${root}schema/level.schema.json`));
  const isValid = new Ajv({ strict: true }).compile(schema);
  for (const name of ["classic", "blockers", "powerups", "groups", "manor"])
    assert.ok(isValid(loadLevel(name).toJSON()), JSON.stringify(isValid.errors));

  const grid = ["..."];
  for (const [good, bad] of [
    [{ grid, id: 7 }, { id: true }],
    [{ grid, target: 0.5 }, { target: 2 }],
    [{ grid, target: [0.4, 0.6] }, { target: [0.4] }],
    [{ grid, spawners: ["a1", { cooldown: { rock: 1 } }] }, { tercet: 1 }],
    [{ grid, tercet: 1, spawners: ["a1", {}], goals: null }, { rules: { play: "groups" } }],
    [{ rules: {}, spawners: [{}] }, { spawners: [{ cells: "a1" }] }],
  ]) {
    assert.ok(isValid(good), JSON.stringify(good));
    assert.ok(!isValid({ ...good, ...bad }), JSON.stringify(bad));
  }
});
