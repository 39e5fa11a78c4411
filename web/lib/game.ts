import { exactSeed, type JsonSource, jsonText, type Seed, wrongType } from "./arguments.ts";
import { type Pointer, sized, zeroTerminated } from "./engine.ts";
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
  #moves: string[] = [];
  #current: Position | undefined;
  readonly #handle = new Handle(
    () => this.#build(),
    () => gameBytes + moveBytes * this.#moves.length,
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
    game.#moves = moves.map(({ move }) => move);
    game.#handle.adopt(restored);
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
    const json = engine().call("library_game_groups", this.#use());
    return JSON.parse(engine().takeText(json)) as TapGroup[];
  }

  /** Each blocker, cover and floor, in reading order of top left cells, and from the top down. */
  things(): Thing[] {
    const json = engine().call("library_game_things", this.#use());
    return JSON.parse(engine().takeText(json)) as Thing[];
  }

  /** All that a player can see. Later moves do not change it. */
  position(): Position {
    const position = engine().call("tercet_game_position", this.#use());
    return engine().takeJson(position, "position") as Position;
  }

  /**
   * Plays "c4-d4", "tap:c4" or any other move. A refused move changes nothing and is no error.
   * @throws TercetError if the text is no move on this board.
   */
  play(move: string): Turn {
    if (typeof move !== "string") throw wrongType("The move", 'text such as "c4-d4"', move);
    // C would stop reading at a zero.
    const text = zeroTerminated(move.replaceAll("\0", "\\0"));
    const played = engine().call("tercet_game_play", this.#use(), text);
    const turn = engine().takeJson(played, "turn") as Turn;
    if (turn.accepted) {
      this.#moves.push(turn.move);
      this.#current = undefined;
    }
    return turn;
  }

  /** For undo or search. The copy has the same ids and the same future. */
  copy(): Game {
    const copy = new Game(this.level, this.seed);
    copy.#moves = [...this.#moves];
    copy.#current = this.#current;
    copy.#handle.adopt(engine().call("tercet_game_copy", this.#use()));
    return copy;
  }

  /** The text of a replay, which holds the level, the seed and the moves. */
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
    const game = engine().call("tercet_game_new", useLevel(this.level), this.seed);
    for (const move of this.#moves)
      engine().exports.tercet_free(engine().call("tercet_game_play", game, zeroTerminated(move)));
    return game;
  }
}
