// The board's public interface. See docs/board.md.
import type { Files, JsonSource, Level, Position, Seed, Turn } from "../lib/index.ts";

/** Which game a board shows. */
export interface BoardDeal {
  /** A `Level`, or a level file's text, bytes or parsed JSON. */
  level: Level | JsonSource;
  /** The rulebooks that the level extends, as `new Level` takes them. A `Level` needs none. */
  files?: Files;
  /** The level's own path, from which its `extends` is meant. */
  path?: string;
  /** 0 by default. */
  seed?: Seed;
  /** The game starts after these moves, as in `["c4-d4"]`. All must be accepted. */
  moves?: readonly string[];
}

export interface BoardSettings {
  /** Ignores the pointer and the keyboard, and stops a level's clock. `play` still works. */
  viewOnly?: boolean;
  /** Shows the moves, the clock, the goals and the score above the board. */
  hud?: boolean;
  sound?: boolean;
  /** Marks a good move after five seconds without a move. */
  hints?: boolean;
  /** Of the animations, from 0.25 to 4. It is 1 by default. */
  speed?: number;
  /** By default it follows the system's setting. */
  reducedMotion?: boolean;
}

export interface BoardListeners {
  /** A move has been accepted, and its animation starts. `position` is where it will end. */
  onMove?: (turn: Turn, position: Position) => void;
  /** The board shows another score: a move's animation has ended, or the game was changed. */
  onScore?: (score: number) => void;
  /** A move, now shown to its end, left no legal move: the gems were shuffled, or it is stuck. */
  onNoMove?: (position: Position) => void;
  /** The move that ended the game has been shown. */
  onEnd?: (position: Position) => void;
}

export interface BoardOptions extends BoardDeal, BoardSettings, BoardListeners {}

export interface Board {
  /**
   * Plays "c4-d4", "tap:c4", "hammer:c4" or any other move once the board is at rest, and resolves
   * when its animation ends. A refused move resolves too. The result is null if the board was
   * unmounted or given another game before the move's turn came. Rejects only if the text is no move.
   */
  play(move: string): Promise<Turn | null>;
  /** Takes back the last move. */
  undo(): void;
  /** Goes back to the deal, before any move. */
  restart(): void;
  /** After every accepted move, however far the animation has got. */
  position(): Position;
  /** The accepted moves, from the deal on. */
  playedMoves(): string[];
  /** The text of a replay. */
  save(): string;
  /**
   * Changes the options that it is given. Another `level` or `seed` starts a new game, and so do
   * `files` that change the level. `moves` shows the game after those moves; if they add one to the
   * board's own, that one is animated. After an error, the board is as it was.
   */
  update(options: Partial<BoardOptions>): void;
  /** Removes the board, stops its sounds and settles its promises. */
  unmount(): void;
}
