// Takes scores only with a replay that proves them. See docs/javascript.md.
//   node server.mjs LEVEL_FILE [PORT]
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { init, Level, TercetError, verify } from "tercet";

const maxBoosters = 2;
const maxBodyBytes = 256 * 1024;
const maxOpenGames = 10_000;
const listedScores = 10;

/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {[status: number, body: unknown]} Answer */

const [file, port = "8080"] = process.argv.slice(2);
if (!file || !/^\d+$/.test(port)) {
  console.error("Usage: node server.mjs LEVEL_FILE [PORT]");
  process.exit(2);
}
await init();
const level = new Level(readFileSync(file), { path: file, files: readFileSync });

/** @type {Set<string>} The seeds that were issued and have no score yet, oldest first. */
const openSeeds = new Set();
/** @type {{ seed: string, score: number, status: string }[]} */
let bestScores = [];

/** @returns {Answer} */
function startGame() {
  const seed = String(randomBytes(8).readBigUInt64LE());
  const [oldest] = openSeeds.add(seed);
  if (oldest && openSeeds.size > maxOpenGames) openSeeds.delete(oldest);
  return [201, { level, seed, max_boosters: maxBoosters }];
}

/**
 * Undefined if it is too large. The rest is read and dropped, so that the sender hears the answer.
 * @param {Request} request
 */
async function readBody(request) {
  const chunks = [];
  let size = 0;
  for await (const chunk of request) {
    size += chunk.length;
    if (size <= maxBodyBytes) chunks.push(chunk);
  }
  return size <= maxBodyBytes ? Buffer.concat(chunks) : undefined;
}

/**
 * @param {string} seed
 * @param {Buffer | undefined} replay
 * @returns {Answer}
 */
function submitScore(seed, replay) {
  if (!replay) return [413, { error: `A replay may have ${maxBodyBytes} bytes at most.` }];
  if (!openSeeds.has(seed)) return [404, { error: "No open game has this seed." }];
  const verdict = verify(replay, { level, seed, max_boosters: maxBoosters });
  if (!verdict.valid) return [422, { error: verdict.message, mismatch: verdict.mismatch }];
  if (verdict.status === "playing") return [422, { error: "The game has not ended." }];
  openSeeds.delete(seed);
  const entry = { seed, score: verdict.score, status: verdict.status };
  bestScores = [...bestScores, entry].sort((a, b) => b.score - a.score).slice(0, listedScores);
  return [201, entry];
}

/**
 * @param {Request} request
 * @returns {Promise<Answer>}
 */
async function answer(request) {
  const route = `${request.method} ${request.url}`;
  if (route === "POST /games") return startGame();
  if (route === "GET /scores") return [200, bestScores];
  const seed = /^POST \/scores\/(\d+)$/.exec(route)?.[1];
  if (seed) return submitScore(seed, await readBody(request));
  return [404, { error: "Use POST /games, POST /scores/SEED or GET /scores." }];
}

/**
 * @param {unknown} error
 * @returns {Answer}
 */
function failure(error) {
  if (error instanceof TercetError) return [400, { error: error.message }];
  console.error(error);
  return [500, { error: "The server failed." }];
}

const server = createServer({ requestTimeout: 10_000 }, async (request, response) => {
  const [status, body] = await answer(request).catch(failure);
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
});
server.listen(Number(port), "127.0.0.1", () => {
  const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`Listening on http://${bound.address}:${bound.port}`);
});
