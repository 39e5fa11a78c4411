// One bot's playtest of one level, played in ranges of games whose tallies add up exactly.
import { shallowRef } from "vue";
import { sumOf } from "../engine/calls.ts";
import type { Bot, BotOptions, PlaytestResult } from "../engine/types.ts";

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

type Range = Required<BotOptions>;

export class Playtest {
  readonly result = shallowRef<PlaytestResult>();
  /** Games that workers have been given. */
  claimed = 0;
  /** One of its ranges took too long. */
  slow = false;
  #released: Range[] = [];
  #received = 0;
  #rangeSize: number;
  #tallies: string[] = [];
  #refresh: number | undefined;

  constructor(
    readonly text: string,
    readonly bot: Bot,
    readonly seed: string,
    readonly games: number,
  ) {
    this.#rangeSize = smallestRange[bot];
  }

  get done(): boolean {
    return this.result.value?.games === this.games;
  }

  claim(): Range {
    const again = this.#released.pop();
    if (again) {
      this.claimed += again.games;
      return again;
    }
    const games = Math.min(this.#rangeSize, this.games - this.claimed);
    this.claimed += games;
    return { bot: this.bot, seed: this.seed, games, first_game: this.claimed - games };
  }

  /** Takes back a range that was not played. */
  release(range: Range): void {
    this.#released.push(range);
    this.claimed -= range.games;
  }

  add(tally: string, games: number, milliseconds: number): void {
    this.#tallies.push(tally);
    this.#received += games;
    const fitting = Math.ceil(games * Math.min(rangeTime / milliseconds, 4));
    this.#rangeSize = Math.max(fitting, smallestRange[this.bot]);
    if (this.#received < Math.min(firstGames[this.bot], this.games)) return;
    if (!this.result.value || this.#received === this.games) this.#publish();
    else this.#refresh ??= window.setTimeout(this.#publish, refreshTime);
  }

  readonly #publish = (): void => {
    clearTimeout(this.#refresh);
    this.#refresh = undefined;
    const { tally, result } = sumOf(this.text, this.bot, this.#tallies);
    this.#tallies = [tally];
    this.result.value = result;
  };
}
