// Which playtests the page wants, and in what order.
import { computed, watchEffect } from "vue";
import type { Bot } from "../engine/types.ts";
import type { Draft } from "../state/draft.ts";
import { reportError } from "../state/notices.ts";
import { current, drafts } from "../state/pack.ts";
import { bots, settings } from "../state/settings.ts";
import { firstGames, type Playtest } from "./playtest.ts";
import { Scheduler, type Wish } from "./scheduler.ts";
import { tuningJobs } from "./tuning.ts";

let scheduler: Scheduler;

/** The expert thinks a hundred times longer than the rest. */
export const gamesOf = (bot: Bot): number => settings.games / (bot === "expert" ? 20 : 1);

/** None while the level has errors. */
export function playtestOf(draft: Draft, bot: Bot = settings.bot): Playtest | undefined {
  const text = draft.inspection.played;
  return text === null ? undefined : scheduler.playtestOf(text, bot, settings.seed, gamesOf(bot));
}

export const currentPlaytest = computed(() => playtestOf(current.value));

export function startEstimates(): void {
  scheduler = new Scheduler((error) => {
    reportError("The bots cannot play", error);
  });
  watchEffect(() => {
    const main = [currentPlaytest.value];
    const rivals = bots.map((bot) => playtestOf(current.value, bot));
    const pack = drafts.value.map((draft) => playtestOf(draft));
    const upTo = (playtests: (Playtest | undefined)[], firsts: number): Wish[] =>
      playtests.flatMap((playtest): Wish[] =>
        playtest ? [[playtest, firsts * firstGames[playtest.bot]]] : [],
      );
    const first = [...upTo(main, 5), ...upTo(rivals, 1), ...upTo(pack, 1), ...upTo(main, Infinity)];
    const later = [...upTo(rivals, 5), ...upTo(pack, Infinity), ...upTo(rivals, Infinity)];
    // Tuning needs the cores more.
    scheduler.want(tuningJobs.size > 0 ? first : [...first, ...later]);
  });
}
