import {
  checkOptions,
  exactSeed,
  type JsonSource,
  jsonText,
  type Seed,
  stringify,
  wrongType,
} from "./arguments.ts";
import type { HintOptions } from "./bots.ts";
import { moveText, type Pointer, sized, zeroTerminated } from "./engine.ts";
import type { Position, Status, TapGroup, Thing, Turn } from "./events.ts";
import { Handle } from "./handle.ts";
import { Level, useLevel } from "./level.ts";
import { engine } from "./loader.ts";

const gameBytes = 6 << 10;
const moveBytes = 64;

interface Replay {
  level: object;
  seed: string;
  moves: { move: string }[];
}

function saved(game: Pointer): string {
  return engine().takeText(engine().call("tercet_game_save", game));
}

/** One game of a level. The same level, seed and moves give the same game everywhere. */
export class Game {
  readonly level: Level;
  readonly seed: bigint;
  /** The position that it started from, if a playtest gave that in the place of a deal. */
  #start: Uint8Array | undefined;
  /** Each move, and the seed of each `reseed`. */
  #history: (string | bigint)[] = [];
  #current: Position | undefined;
  readonly #handle = new Handle(
    () => this.#build(),
    () => gameBytes + moveBytes * this.#history.length,
  );

  constructor(level: Level, seed: Seed = 0) {
    useLevel(level);
    this.level = level;
    this.seed = exactSeed(seed);
    // Vue leaves frozen objects alone; its proxy would not reach the private fields.
    Object.freeze(this);
  }

  /**
   * Goes on from a replay, with the same ids.
   * @throws TercetError unless the replay is true.
   */
  static restore(replay: JsonSource): Game {
    const restored = engine().call("tercet_game_restore", ...sized(jsonText("The replay", replay)));
    // Saving it again rids it of comments and other spellings.
    const { level, seed, moves } = JSON.parse(saved(restored)) as Replay;
    const game = new Game(new Level(level), seed);
    game.#history = moves.map(({ move }) => move);
    game.#handle.adopt(restored);
    return game;
  }

  /**
   * The game that a playtest shows to a function.
   * @internal
   */
  static shown(level: Level, position: Uint8Array): Game {
    const game = new Game(level);
    game.#start = position;
    return game;
  }

  get status(): Status {
    return this.#now().status;
  }

  get score(): number {
    return this.#now().score;
  }

  /** Sixteen hex digits that stand for the whole position. */
  get hash(): string {
    return this.#now().hash;
  }

  /** Each legal swap once, as in "c4-d4", upper or left cell first. */
  legalSwaps(): string[] {
    return [...this.#now().legal];
  }

  /** Each cell that may be tapped, as in "c4", in reading order. */
  legalTaps(): string[] {
    return [...this.#now().taps];
  }

  /** Every move that a turn may be spent on: the swaps, then the taps, as in "tap:c4". */
  legalMoves(): string[] {
    const { legal, taps } = this.#now();
    return [...legal, ...taps.map((cell) => `tap:${cell}`)];
  }

  /** Those that may be tapped, in reading order of their first cells. */
  groups(): TapGroup[] {
    return engine().callForJson("library_game_groups", this.#use()) as TapGroup[];
  }

  /** Each blocker, cover and floor, in reading order of top left cells, and from the top down. */
  things(): Thing[] {
    return engine().callForJson("library_game_things", this.#use()) as Thing[];
  }

  /** All that a player can see. Later moves do not change it. */
  position(): Position {
    return engine().callForJson("library_game_position", this.#use()) as Position;
  }

  /**
   * Plays "c4-d4", "tap:c4" or any other move. A refused move changes nothing and is no error.
   * @throws TercetError if the text is no move on this board.
   */
  play(move: string): Turn {
    if (typeof move !== "string") throw wrongType("The move", 'text such as "c4-d4"', move);
    const turn = engine().callForJson("library_game_play", this.#use(), moveText(move)) as Turn;
    if (turn.accepted) {
      this.#history.push(turn.move);
      this.#current = undefined;
    }
    return turn;
  }

  /**
   * Each legal move once, the best first, as a bot sees them. None once the game ends.
   * @throws TercetError for an unknown option, or one that is out of range.
   */
  hint(options: HintOptions = {}): string[] {
    checkOptions(options);
    const bot: unknown = options.bot;
    if (typeof bot === "function") throw wrongType("The bot", "a name or a bot file's object", bot);
    const text = stringify({ ...options, seed: String(exactSeed(options.seed ?? 0)) });
    const hint = engine().call("tercet_game_hint", this.#use(), zeroTerminated(text));
    return engine().takeJson(hint, "hint") as string[];
  }

  /**
   * Gives the position other refills to come, so that a search on a copy cannot see the real ones.
   * From then on the game has no replay.
   */
  reseed(seed: Seed): void {
    const exact = exactSeed(seed);
    engine().call("tercet_game_reseed", this.#use(), exact);
    this.#history.push(exact);
    this.#current = undefined;
  }

  /** For undo or search. The copy has the same ids and the same future. */
  copy(): Game {
    const copy = new Game(this.level, this.seed);
    copy.#history = [...this.#history];
    copy.#start = this.#start;
    copy.#current = this.#current;
    copy.#handle.adopt(engine().call("tercet_game_copy", this.#use()));
    return copy;
  }

  /**
   * The text of a replay, which holds the level, the seed and the moves.
   * @throws TercetError if the game was reseeded.
   */
  save(): string {
    return saved(this.#use());
  }

  #now(): Position {
    return (this.#current ??= this.position());
  }

  #use(): Pointer {
    const game = this.#handle.use();
    // A game holds on to its level's memory, so the level has to count for as long as it does.
    useLevel(this.level);
    return game;
  }

  #build(): Pointer {
    const game = this.#start
      ? engine().call("library_game_from_position", useLevel(this.level), this.#start)
      : engine().call("tercet_game_new", useLevel(this.level), this.seed);
    for (const step of this.#history)
      if (typeof step === "bigint") engine().call("tercet_game_reseed", game, step);
      else engine().exports.tercet_free(engine().call("library_game_play", game, moveText(step)));
    return game;
  }
}
