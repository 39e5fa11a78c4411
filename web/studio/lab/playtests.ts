// Shares the workers among the runs that are wanted now. Any other run gets no more games.
import type { Bot } from "../engine/types.ts";
import { LabWorker, Stopped, workerCount } from "./labWorker.ts";
import { Run } from "./run.ts";

/** The run, until it has this many games. */
export type Wish = [run: Run, games: number];

interface Seat {
  worker: LabWorker;
  run?: Run;
}

/** A worker that takes longer over games that nobody wants, or that hold others up, is replaced. */
const patience = 400;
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
    for (const seat of this.#seats) if (!seat.run) void this.#work(seat);
  }

  /** A slow run waits for all others, unless it is the most urgent. */
  #isPrompt(run: Run): boolean {
    return !run.slow || run === this.#wishes[0]?.[0];
  }

  #next(): Run | undefined {
    const open = this.#wishes.filter(([run, games]) => run.claimed < Math.min(games, run.games));
    return (open.find(([run]) => this.#isPrompt(run)) ?? open[0])?.[0];
  }

  #dropIfInTheWay(seat: Seat, run: Run): void {
    run.slow = true;
    const next = this.#next();
    const isWanted = this.#wishes.some(([wanted]) => wanted === run);
    if (isWanted && (this.#isPrompt(run) || !next || !this.#isPrompt(next))) return;
    seat.worker.stop();
    seat.worker = new LabWorker();
  }

  async #work(seat: Seat): Promise<void> {
    while ((seat.run = this.#next())) {
      const run = seat.run;
      const range = run.claim();
      const start = performance.now();
      const watchdog = setInterval(() => {
        this.#dropIfInTheWay(seat, run);
      }, patience);
      try {
        const tally = await seat.worker.run((lab) => lab.playtest(run.text, range));
        run.add(tally, range.games, performance.now() - start);
      } catch (error) {
        if (error instanceof Stopped) run.release(range);
        else {
          run.claimed = run.games;
          this.report(error);
        }
      }
      clearInterval(watchdog);
    }
  }
}
