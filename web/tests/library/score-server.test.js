import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { Game, Level } from "tercet";
import { levelPath, playFirstSwaps, root } from "./support.js";

const script = `${root}examples/score-server/server.mjs`;
const server = spawn(process.execPath, [script, levelPath("classic"), "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
after(() => server.kill());
const [greeting] = await once(server.stdout, "data");
const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(greeting);

async function post(path, body) {
  const response = await fetch(address + path, { method: "POST", body });
  return { code: response.status, ...(await response.json()) };
}

function replayOf(level, seed, boosters = 0) {
  const game = new Game(new Level(level), seed);
  for (let used = 0; used < boosters; used++) game.play("shuffle");
  playFirstSwaps(game);
  return JSON.parse(game.save());
}

test("it takes a true score once, and nothing else", async () => {
  const { level, seed, max_boosters } = await post("/games");
  const submit = (replay, to = seed) => post(`/scores/${to}`, JSON.stringify(replay));
  const replay = replayOf(level, seed, max_boosters);

  for (const [mismatch, falsehood] of Object.entries({
    result: { ...replay, result: { ...replay.result, score: 1e6 } },
    level: replayOf({ ...level, colors: 5 }, seed),
    seed: replayOf(level, 1),
    boosters: replayOf(level, seed, max_boosters + 1),
  })) {
    const answer = await submit(falsehood);
    assert.deepEqual([answer.code, answer.mismatch], [422, mismatch]);
  }
  assert.equal((await submit(replayOf(level, 1), 1)).code, 404);
  assert.equal((await submit("no replay")).code, 400);
  assert.equal((await submit("x".repeat(300_000))).code, 413);
  const unfinished = await post(`/scores/${seed}`, new Game(new Level(level), seed).save());
  assert.match(unfinished.error, /not ended/);

  const codes = (await Promise.all([submit(replay), submit(replay)])).map(({ code }) => code);
  assert.deepEqual(codes.sort(), [201, 404]);
  const { score, status } = replay.result;
  assert.deepEqual(await (await fetch(`${address}/scores`)).json(), [{ seed, score, status }]);
});
