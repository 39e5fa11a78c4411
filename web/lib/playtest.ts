import { checkOptions, exactSeed, type Seed, stringify } from "./arguments.ts";
import { zeroTerminated } from "./engine.ts";
import { type Level, useLevel } from "./level.ts";
import { engine } from "./loader.ts";

export type Bot = "random" | "casual" | "greedy" | "expert";

export interface PlaytestOptions {
  bot?: Bot;
  games?: number;
  seed?: Seed;
  /** Games are numbered from 0. Workers that play separate ranges add up to one playtest. */
  first_game?: number;
  /** Plays until the win rate is known to within this margin, or `games` if that is given. */
  precision?: number;
  /** Where a game without a move limit stops. */
  move_cap?: number;
  /** How far a lost game goes on, for `win_rate_by_moves`. */
  extra_moves?: number;
  /** Of the expert, for each move. */
  simulations?: number;
}

export type Percentiles = Record<`p${5 | 10 | 25 | 50 | 75 | 90 | 95}`, number | null>;

/** One of the `levels` of `tercet playtest --json`. docs/cli.md explains each field. */
export interface PlaytestResult {
  name: string;
  id: string | null;
  bot: Bot;
  games: number;
  wins: number;
  win_rate: number;
  /** Wilson's 95% interval. */
  interval: [low: number, high: number];
  attempts_per_win: number | null;
  near_misses: number;
  lost_to_fuse: number;
  stuck: number;
  unfinished: number;
  shuffled_games: number;
  goals: { goal: string; failed: number; missing: number; mean_missing: number | null }[];
  scores: Percentiles;
  winning_scores: Percentiles;
  moves: number | null;
  best_5_percent_moves: number | null;
  median_moves: number | null;
  win_rate_by_moves: number[];
  wins_by_move: number[];
  moves_played: number;
  mean_legal: number;
  mean_cleared: number;
  mean_steps: number;
  legal_swaps: number;
  legal_taps: number;
  cleared: number;
  steps: number;
  shuffles: number;
  extra_moves_played: number;
  jelly_left: number[][];
  blockers_left: number[][];
}

/**
 * Lets a bot play the level on this thread, and returns when it is done.
 * @throws TercetError for an unknown option, or one that is out of range.
 */
export function playtest(level: Level, options: PlaytestOptions = {}): PlaytestResult {
  checkOptions(options);
  const text = stringify({ ...options, seed: String(exactSeed(options.seed ?? 0)) });
  const result = engine().call("tercet_playtest", useLevel(level), zeroTerminated(text));
  return engine().takeJson(result, "playtest") as PlaytestResult;
}
