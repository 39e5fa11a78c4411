// Shares the workers among the playtests that are wanted now. Any other playtest gets no more games.
import type { Bot } from "../engine/types.ts";
import { LabWorker, Stopped, workerCount } from "./lab-worker.ts";
import { Playtest } from "./playtest.ts";

/** The playtest, until it has this many games. */
export type Wish = [playtest: Playtest, games: number];

interface Seat {
  worker: LabWorker;
  playtest?: Playtest;
}

/** A worker that takes longer over games that nobody wants, or that hold others up, is replaced. */
const patience = 400;
/** Playtests that are no longer wanted, kept so that undo shows its figures at once. */
const keptPlaytests = 200;

export class Scheduler {
  readonly #playtests = new Map<string, Playtest>();
  readonly #seats: Seat[] = Array.from({ length: workerCount }, () => ({
    worker: new LabWorker(),
  }));
  #wishes: Wish[] = [];

  constructor(readonly report: (error: unknown) => void) {}

  playtestOf(text: string, bot: Bot, seed: string, games: number): Playtest {
    const key = [bot, seed, games, text].join();
    const playtest = this.#playtests.get(key) ?? new Playtest(text, bot, seed, games);
    this.#playtests.set(key, playtest);
    return playtest;
  }

  /** The most urgent first. */
  want(wishes: Wish[]): void {
    this.#wishes = wishes;
    const wanted = new Set(wishes.map(([playtest]) => playtest));
    const unwanted = [...this.#playtests].filter(([, playtest]) => !wanted.has(playtest));
    for (const [key] of unwanted.slice(0, -keptPlaytests)) this.#playtests.delete(key);
    for (const seat of this.#seats) if (!seat.playtest) void this.#work(seat);
  }

  /** A slow playtest waits for all others, unless it is the most urgent. */
  #isPrompt(playtest: Playtest): boolean {
    return !playtest.slow || playtest === this.#wishes[0]?.[0];
  }

  #next(): Playtest | undefined {
    const open = this.#wishes.filter(
      ([playtest, games]) => playtest.claimed < Math.min(games, playtest.games),
    );
    return (open.find(([playtest]) => this.#isPrompt(playtest)) ?? open[0])?.[0];
  }

  #dropIfInTheWay(seat: Seat, playtest: Playtest): void {
    playtest.slow = true;
    const next = this.#next();
    const isWanted = this.#wishes.some(([wanted]) => wanted === playtest);
    if (isWanted && (this.#isPrompt(playtest) || !next || !this.#isPrompt(next))) return;
    seat.worker.stop();
    seat.worker = new LabWorker();
  }

  async #work(seat: Seat): Promise<void> {
    while ((seat.playtest = this.#next())) {
      const playtest = seat.playtest;
      const range = playtest.claim();
      const start = performance.now();
      const watchdog = setInterval(() => {
        this.#dropIfInTheWay(seat, playtest);
      }, patience);
      try {
        const tally = await seat.worker.run((lab) => lab.playtest(playtest.text, range));
        playtest.add(tally, range.games, performance.now() - start);
      } catch (error) {
        if (error instanceof Stopped) playtest.release(range);
        else {
          playtest.claimed = playtest.games;
          this.report(error);
        }
      }
      clearInterval(watchdog);
    }
  }
}
