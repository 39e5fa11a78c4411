import { checkOptions, exactSeed, type Seed, stringify } from "./arguments.ts";
import type { BotFile } from "./bots.ts";
import { zeroTerminated } from "./engine.ts";
import { Game } from "./game.ts";
import { type Level, useLevel } from "./level.ts";
import { engine } from "./loader.ts";
import { playtestOwnBot } from "./own-bot.ts";

export type Bot = "random" | "casual" | "greedy" | "skilled" | "expert";

/** Gives a legal swap or tap. It gets a game of its own, whose refills are not the real ones. */
export type BotFunction = (game: Game) => string;

/** Counts by name, or a list of names with one of each. */
export type Allowances = Readonly<Record<string, number>> | readonly string[];

export interface PlaytestOptions<Player = Bot> {
  bot?: Player;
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
  /** Gives every game this seed, so that only the player varies. */
  deal?: Seed;
  /** What the bot may spend in each game, as in `{hammer: 1}`. */
  boosters?: Allowances;
  /** Specials to put on the first board, as in `{bomb: 2}`. */
  start_with?: Allowances;
}

export type Percentiles = Record<`p${5 | 10 | 25 | 50 | 75 | 90 | 95}`, number | null>;

/** One of the `levels` of `tercet playtest --json`. docs/cli.md explains each field. */
export interface PlaytestResult<BotName extends string = Bot> {
  name: string;
  id: string | null;
  /** A bot file's `name`, or "function", if it was not a built-in bot. */
  bot: BotName;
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
  /** The share of losses that five more moves would win. */
  saved_by_more_moves: number | null;
  boosters_spent: number;
  /** The same games without `boosters` and `start_with`, if the options have either. */
  unaided: Pick<
    PlaytestResult,
    "games" | "wins" | "win_rate" | "interval" | "near_misses" | "saved_by_more_moves"
  > | null;
}

/**
 * Lets a bot play the level on this thread, and returns when it is done.
 * @throws TercetError for a bad option or a function's illegal move.
 * @throws whatever the function throws.
 */
export function playtest(level: Level, options?: PlaytestOptions): PlaytestResult;
export function playtest(
  level: Level,
  options?: PlaytestOptions<Bot | BotFile | BotFunction>,
): PlaytestResult<string>;
export function playtest(
  level: Level,
  options: PlaytestOptions<Bot | BotFile | BotFunction> = {},
): PlaytestResult<string> {
  checkOptions(options);
  const { bot } = options;
  const deal = options.deal ?? null;
  const text = zeroTerminated(
    stringify({
      ...options,
      bot: typeof bot === "function" ? null : bot,
      seed: String(exactSeed(options.seed ?? 0)),
      deal: deal === null ? null : String(exactSeed(deal)),
    }),
  );
  if (typeof bot === "function") {
    const choose = (position: Uint8Array): unknown => bot(Game.shown(level, position));
    const json = playtestOwnBot(engine(), useLevel(level), text, choose);
    return { ...(JSON.parse(json) as PlaytestResult), bot: "function" };
  }
  const result = engine().call("tercet_playtest", useLevel(level), text);
  return engine().takeJson(result, "playtest") as PlaytestResult<string>;
}
