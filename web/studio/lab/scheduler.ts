// Shares the workers among the playtests that are wanted now. Any other playtest gets no more games.
import type { Player } from "../engine/types.ts";
import { LabWorker, Stopped, workerCount } from "./lab-worker.ts";
import { Playtest } from "./playtest.ts";

/** The playtest, until it has this many games. */
export type Wish = [playtest: Playtest, games: number];

interface Slot {
  worker: LabWorker;
  playtest?: Playtest;
}

/** A worker that takes longer over games that nobody wants, or that hold others up, is replaced. */
const patience = 400;
/** Versions of levels that are no longer wanted, kept so that undo shows its figures at once. */
const keptLevels = 50;

export class Scheduler {
  readonly #playtests = new Map<string, Map<string, Playtest>>();
  readonly #slots: Slot[] = Array.from({ length: workerCount }, () => ({
    worker: new LabWorker(),
  }));
  #wishes: Wish[] = [];

  constructor(readonly report: (error: unknown) => void) {}

  playtestOf(text: string, player: Player, seed: string, games: number): Playtest {
    // Apart from the text, which is long, and would be copied into a key of both.
    const key = JSON.stringify([player, seed, games]);
    const ofText = this.#playtests.get(text) ?? new Map<string, Playtest>();
    const playtest = ofText.get(key) ?? new Playtest(text, player, seed, games);
    this.#playtests.set(text, ofText.set(key, playtest));
    return playtest;
  }

  /** The most urgent first. */
  want(wishes: Wish[]): void {
    this.#wishes = wishes;
    const wanted = new Set(wishes.map(([playtest]) => playtest.text));
    const unwanted = [...this.#playtests.keys()].filter((text) => !wanted.has(text));
    for (const text of unwanted.slice(0, -keptLevels)) this.#playtests.delete(text);
    for (const slot of this.#slots) if (!slot.playtest) void this.#work(slot);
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

  #dropIfInTheWay(slot: Slot, playtest: Playtest): void {
    playtest.slow = true;
    const next = this.#next();
    const isWanted = this.#wishes.some(([wanted]) => wanted === playtest);
    if (isWanted && (this.#isPrompt(playtest) || !next || !this.#isPrompt(next))) return;
    slot.worker.stop();
    slot.worker = new LabWorker();
  }

  async #work(slot: Slot): Promise<void> {
    while ((slot.playtest = this.#next())) {
      const playtest = slot.playtest;
      const range = playtest.claim();
      const start = performance.now();
      const watchdog = setInterval(() => {
        this.#dropIfInTheWay(slot, playtest);
      }, patience);
      try {
        const tally = await slot.worker.run((lab) => lab.playtest(playtest.text, range));
        playtest.add(tally, range.games, performance.now() - start);
      } catch (error) {
        if (error instanceof Stopped) playtest.release(range);
        else {
          playtest.fail(error);
          this.report(error);
        }
      }
      clearInterval(watchdog);
    }
  }
}
