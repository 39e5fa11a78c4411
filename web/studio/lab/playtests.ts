// Shares the workers among the runs that are wanted now. Any other run gets no more games.
import type { Bot } from "../engine/types.ts";
import { LabWorker, Stopped, workerCount } from "./labWorker.ts";
import { Run } from "./run.ts";

/** The run, until it has this many games. */
export type Wish = [run: Run, games: number];

interface Seat {
  worker: LabWorker;
  run?: Run;
  watchdog?: number;
}

/** A worker that takes longer over games that nobody wants is replaced. */
const patience = 300;
/** Runs that are no longer wanted, kept so that undo shows its figures at once. */
const keptRuns = 200;

export class Playtests {
  readonly #runs = new Map<string, Run>();
  readonly #seats: Seat[] = Array.from({ length: workerCount }, () => ({
    worker: new LabWorker(),
  }));
  #wishes: Wish[] = [];

  constructor(readonly report: (error: unknown) => void) {}

  runOf(text: string, bot: Bot, seed: string, games: number): Run {
    const key = [bot, seed, games, text].join();
    const run = this.#runs.get(key) ?? new Run(text, bot, seed, games);
    this.#runs.set(key, run);
    return run;
  }

  /** The most urgent first. */
  want(wishes: Wish[]): void {
    this.#wishes = wishes;
    const wanted = new Set(wishes.map(([run]) => run));
    const unwanted = [...this.#runs].filter(([, run]) => !wanted.has(run));
    for (const [key] of unwanted.slice(0, -keptRuns)) this.#runs.delete(key);
    for (const seat of this.#seats) {
      if (!seat.run) void this.#work(seat);
      else
        seat.watchdog ??= window.setTimeout(() => {
          this.#dropIfStale(seat);
        }, patience);
    }
  }

  #dropIfStale(seat: Seat): void {
    seat.watchdog = undefined;
    if (this.#wishes.some(([run]) => run === seat.run)) return;
    // Its range of games will never come back, so it cannot be taken up again.
    for (const [key, run] of this.#runs) if (run === seat.run) this.#runs.delete(key);
    seat.worker.stop();
    seat.worker = new LabWorker();
  }

  #next(): Run | undefined {
    return this.#wishes.find(([run, games]) => run.claimed < Math.min(games, run.games))?.[0];
  }

  async #work(seat: Seat): Promise<void> {
    while ((seat.run = this.#next())) {
      const run = seat.run;
      const range = run.claim();
      const start = performance.now();
      try {
        const tally = await seat.worker.run((lab) => lab.playtest(run.text, range));
        run.add(tally, range.games, performance.now() - start);
      } catch (error) {
        run.claimed = run.games;
        if (!(error instanceof Stopped)) this.report(error);
      }
      clearTimeout(seat.watchdog);
      seat.watchdog = undefined;
    }
  }
}
