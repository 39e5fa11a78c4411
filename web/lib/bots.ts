// Bot files and hints. See docs/bots.md.
import type { Seed } from "./arguments.ts";
import type { Bot } from "./playtest.ts";

/** The JSON of a bot file, once parsed. */
export interface BotFile {
  tercet_bot?: number;
  name?: string;
  /** The built-in bot that has whatever this leaves out: "casual" or "greedy". */
  like?: string;
  /** The share of ordinary swaps that it does not notice. */
  overlooks?: number;
  /** By up to this much. A useful move is worth 100. */
  misjudges?: number;
  weights?: Readonly<Record<string, number>>;
}

export interface HintOptions {
  /** "skilled" by default. */
  bot?: Bot | BotFile;
  /** For the refills that the bot imagines, and for ties. */
  seed?: Seed;
  /** Of the expert. */
  simulations?: number;
}
