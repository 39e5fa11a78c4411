// Checks a board's options, and puts them as the engine takes them.
import { exactSeed, wrongType } from "../lib/arguments.ts";
import { Game, Level, TercetError } from "../lib/index.ts";
import type { BoardDeal, BoardSettings } from "./types.ts";

/** A game and the moves that led to it, with its level and seed as text. */
export interface CheckedDeal {
  game: Game;
  level: string;
  seed: string;
  moves: string[];
}

export function checkDeal(deal: BoardDeal): CheckedDeal {
  const { level: source, files, path, seed = 0, moves = [] } = deal;
  const level = source instanceof Level ? source : new Level(source, { files, path });
  const game = new Game(level, exactSeed(seed));
  if (!Array.isArray(moves)) throw wrongType("The moves", 'a list such as ["c4-d4"]', moves);
  const accepted = moves.map((move: string, index) => {
    const turn = game.play(move);
    if (turn.accepted) return turn.move;
    const key = `moves[${index}]`;
    const message = `The move "${move}" is refused: ${turn.refusal}.`;
    const problem = { place: key, key, message, line: null, column: null, cell: null };
    throw new TercetError(`${key}: ${message}`, [problem]);
  });
  return { game, level: level.toString(), seed: String(game.seed), moves: accepted };
}

export function sameMoves(some: readonly string[], others: readonly string[]): boolean {
  return some.length === others.length && some.every((move, index) => move === others[index]);
}

export function checkSettings(settings: BoardSettings, systemReducesMotion: boolean): object {
  const speed = settings.speed ?? 1;
  if (!(speed >= 0.25 && speed <= 4))
    throw new RangeError(`The speed must be from 0.25 to 4, not ${speed}.`);
  return {
    view_only: Boolean(settings.viewOnly),
    hud: Boolean(settings.hud),
    sound: Boolean(settings.sound),
    hints: Boolean(settings.hints),
    speed: Math.round(100 * speed),
    reduced_motion: settings.reducedMotion ?? systemReducesMotion,
  };
}
