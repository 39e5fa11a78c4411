// Measures the npm package beside the native yardstick. docs/performance.md explains the method.
//   node bench/node.mjs YARDSTICK
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { init, Level, playtest } from "tercet";

const rounds = 7;
const yardstick = process.argv[2] ?? "build/bench/yardstick";

/** @returns {number} */
function plain() {
  const output = execFileSync(yardstick, ["plain", "6000"], { encoding: "utf8" });
  return JSON.parse(output).moves_per_second;
}

/** @param {number[]} values */
function median(values) {
  return [...values].sort((a, b) => a - b)[values.length >> 1] ?? NaN;
}

/**
 * @param {string} name
 * @param {import("tercet").PlaytestOptions} options
 * @param {number} [target]
 */
function measure(name, options, target) {
  const level = new Level(readFileSync(new URL(`../levels/${name}.json`, import.meta.url)));
  const rates = [];
  const ratios = [];
  let before = plain();
  for (let round = 0; round < rounds; round++) {
    // Processor time, which is what the yardstick reports.
    const start = process.cpuUsage();
    const moves = playtest(level, options).moves_played;
    const { user, system } = process.cpuUsage(start);
    const rate = (1e6 * moves) / (user + system);
    const after = plain();
    rates.push(rate);
    ratios.push(rate / ((before + after) / 2));
    before = after;
  }
  const range = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  const verdict = target ? `; target ${target} ${median(ratios) >= target ? "met" : "MISSED"}` : "";
  console.log(
    `${name}, ${options.bot}: ${Math.round(median(rates)).toLocaleString("en-US")} moves a second,`,
    `${median(ratios).toFixed(2)} times plain (${range})${verdict}`,
  );
}

await init();
console.log(`Node.js ${process.version}`);
measure("classic", { bot: "random", games: 70_000 }, 4);
measure("specials", { bot: "random", games: 30_000 });
measure("blockers", { bot: "casual", games: 4_000 });
