// One bot's playtest of one level, played in ranges of games whose tallies add up exactly.
import { shallowRef } from "vue";
import { sumOf } from "../engine/calls.ts";
import type { Bot, BotOptions, Player, PlaytestResult } from "../engine/types.ts";
import { messageOf } from "../ui/words.ts";
import { paceOf } from "./players.ts";

/** Enough for a first estimate. */
export const firstGames: Record<Bot, number> = {
  random: 200,
  casual: 200,
  greedy: 100,
  skilled: 50,
  expert: 10,
};

/** A worker is free for a new edit within this many milliseconds. */
const rangeTime = 30;
const refreshTime = 150;
/** Fewer games would not be worth the messages. */
const smallestRange: Record<Bot, number> = { ...firstGames, expert: 1 };

type Range = BotOptions & { games: number };

export class Playtest {
  readonly result = shallowRef<PlaytestResult>();
  readonly pace: Bot;
  /** Games that workers have been given. */
  claimed = 0;
  /** One of its ranges took too long. */
  slow = false;
  /** Why a range could not be played. The playtest will then never be done. */
  failure: string | undefined;
  #released: Range[] = [];
  #received = 0;
  #rangeSize: number;
  #tallies: string[] = [];
  #refresh: number | undefined;

  constructor(
    readonly text: string,
    readonly player: Player,
    readonly seed: string,
    readonly games: number,
  ) {
    this.pace = paceOf(player);
    this.#rangeSize = smallestRange[this.pace];
  }

  get done(): boolean {
    return this.result.value?.games === this.games;
  }

  /** Of the games that `result` has. */
  get tally(): string | undefined {
    return this.#tallies[0];
  }

  claim(): Range {
    const again = this.#released.pop();
    if (again) {
      this.claimed += again.games;
      return again;
    }
    const games = Math.min(this.#rangeSize, this.games - this.claimed);
    this.claimed += games;
    return { ...this.player, seed: this.seed, games, first_game: this.claimed - games };
  }

  /** Takes back a range that was not played. */
  release(range: Range): void {
    this.#released.push(range);
    this.claimed -= range.games;
  }

  /** Gives up, so that no worker takes the remaining games. */
  fail(error: unknown): void {
    this.failure = messageOf(error);
    this.claimed = this.games;
  }

  add(tally: string, games: number, milliseconds: number): void {
    this.#tallies.push(tally);
    this.#received += games;
    const fitting = Math.ceil(games * Math.min(rangeTime / milliseconds, 4));
    this.#rangeSize = Math.max(fitting, smallestRange[this.pace]);
    if (this.#received < Math.min(firstGames[this.pace], this.games)) return;
    if (!this.result.value || this.#received === this.games) this.#publish();
    else this.#refresh ??= window.setTimeout(this.#publish, refreshTime);
  }

  readonly #publish = (): void => {
    clearTimeout(this.#refresh);
    this.#refresh = undefined;
    const { tally, result } = sumOf(this.text, this.player, this.#tallies);
    this.#tallies = [tally];
    this.result.value = result;
  };
}
