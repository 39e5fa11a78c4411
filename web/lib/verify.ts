import { checkOptions, exactSeed, type JsonSource, jsonText, type Seed } from "./arguments.ts";
import { sized } from "./engine.ts";
import type { Status } from "./events.ts";
import { Level, useLevel } from "./level.ts";
import { engine } from "./loader.ts";

/** Whoever sent a replay chose all three, so a server should give all three. */
export interface Expected {
  level?: Level;
  seed?: Seed;
  max_boosters?: number;
}

/** What `tercet verify --json` prints. The score, status and boosters are those found by playing. */
export interface Verdict {
  valid: boolean;
  score: number;
  status: Status;
  boosters: number;
  moves: number;
  mismatch:
    "none" | "revision" | "level" | "seed" | "refused" | "hash" | "boosters" | "effort" | "result";
  message: string | null;
  first_difference: { number: number; move: string } | null;
}

const maxAllowance = 2 ** 31 - 1;

function seedBytes(seed: unknown): Uint8Array {
  const bytes = new Uint8Array(8);
  new DataView(bytes.buffer).setBigUint64(0, exactSeed(seed), true);
  return bytes;
}

function allowanceBytes(count: unknown): Uint8Array {
  if (typeof count !== "number" || !Number.isInteger(count) || count < 0)
    throw new RangeError(`max_boosters must be a whole number from 0, not ${String(count)}.`);
  const bytes = new Uint8Array(4);
  new DataView(bytes.buffer).setInt32(0, Math.min(count, maxAllowance), true);
  return bytes;
}

/**
 * Plays a replay again. A false one gets a verdict that is not `valid`.
 * @throws TercetError if it is no replay at all.
 */
export function verify(replay: JsonSource, expected: Expected = {}): Verdict {
  checkOptions(expected);
  if (expected instanceof Level) throw new TypeError("Pass the level in the options: { level }.");
  // A misspelled key, or a look-up that gave undefined, must not switch a check off.
  for (const key of Object.keys(expected))
    if (!["level", "seed", "max_boosters"].includes(key))
      throw new TypeError(`Unknown option "${key}". Use level, seed or max_boosters.`);
  const verdict = engine().call(
    "tercet_verify",
    ...sized(jsonText("The replay", replay)),
    "level" in expected ? useLevel(expected.level) : 0,
    "seed" in expected ? seedBytes(expected.seed) : 0,
    "max_boosters" in expected ? allowanceBytes(expected.max_boosters) : 0,
  );
  return engine().takeJson(verdict, "verdict") as Verdict;
}
