import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "tercet";
import { levelAt, loadLevel, root } from "./support.js";

const level = levelAt(`${root}tests/languages/things.json`);

test("a level lists its own pieces and its fences", () => {
  const [bell, mist, rack] = level.pieces;
  assert.deepEqual(rack, {
    name: "rack",
    family: "shelves",
    tier: "piece",
    width: 2,
    height: 2,
    layers: 3,
    needs: ["red", "blue", "blue"],
    endless: false,
    hides: false,
  });
  assert.deepEqual([bell.endless, mist.tier, mist.hides], [true, "cover", true]);
  assert.deepEqual(level.fences.map(String), ["d1,e1", "e2,e1"]);
  const classic = loadLevel("classic");
  assert.deepEqual([classic.pieces, classic.fences, new Game(classic).things()], [[], [], []]);
});

test("a game shows what is left of each thing, also after a save", () => {
  const game = new Game(level);
  assert.equal(game.play("d1-e1").refusal, "fenced");
  const drained = game.play("c1-c2").events.findLast(({ cause }) => cause === "drain");
  assert.deepEqual(
    [drained.kind, drained.tier, drained.cells, drained.count],
    ["wear", "cover", ["d4", "e4"], 9],
  );
  const restored = Game.restore(game.save());
  assert.deepEqual(restored.things()[1], {
    tier: "piece",
    name: "rack",
    piece: "rack:bb",
    cell: "a3",
    cells: ["a3", "b3", "a4", "b4"],
    layers: 2,
    needs: ["blue", "blue"],
  });
  const { covers, floors } = restored.position();
  assert.deepEqual([covers[3], floors[1]], [". . . mist9 +", "turf . . . ."]);
});
