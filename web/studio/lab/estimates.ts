// Which playtests the page wants, and in what order.
import { computed, watchEffect } from "vue";
import type { Bot } from "../engine/types.ts";
import type { Draft } from "../state/draft.ts";
import { reportError } from "../state/notices.ts";
import { current, drafts } from "../state/pack.ts";
import { bots, settings } from "../state/settings.ts";
import { Playtests, type Wish } from "./playtests.ts";
import { firstGames, type Run } from "./run.ts";
import { tuningJobs } from "./tuning.ts";

let playtests: Playtests;

/** The expert thinks a hundred times longer than the rest. */
export const gamesOf = (bot: Bot): number => settings.games / (bot === "expert" ? 20 : 1);

/** None while the level has errors. */
export function runOf(draft: Draft, bot: Bot = settings.bot): Run | undefined {
  const text = draft.inspection.played;
  return text === null ? undefined : playtests.runOf(text, bot, settings.seed, gamesOf(bot));
}

export const currentRun = computed(() => runOf(current.value));

export function startEstimates(): void {
  playtests = new Playtests((error) => {
    reportError("The bots cannot play", error);
  });
  watchEffect(() => {
    const main = [currentRun.value];
    const rivals = bots.map((bot) => runOf(current.value, bot));
    const pack = drafts.value.map((draft) => runOf(draft));
    const upTo = (runs: (Run | undefined)[], firsts: number): Wish[] =>
      runs.flatMap((run): Wish[] => (run ? [[run, firsts * firstGames[run.bot]]] : []));
    const first = [...upTo(main, 5), ...upTo(rivals, 1), ...upTo(pack, 1), ...upTo(main, Infinity)];
    const later = [...upTo(rivals, 5), ...upTo(pack, Infinity), ...upTo(rivals, Infinity)];
    // Tuning needs the cores more.
    playtests.want(tuningJobs.size > 0 ? first : [...first, ...later]);
  });
}
