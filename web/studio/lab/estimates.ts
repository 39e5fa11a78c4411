// Which playtests the page wants, and in what order.
import { computed, watchEffect } from "vue";
import type { Player } from "../engine/types.ts";
import { reportError } from "../state/notices.ts";
import { current, drafts } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { aids, chosenSeat, type Seat, seats } from "./players.ts";
import { firstGames, type Playtest } from "./playtest.ts";
import { affected } from "./rule-effects.ts";
import { Scheduler, type Wish } from "./scheduler.ts";
import { tuningJobs } from "./tuning.ts";

let scheduler: Scheduler;

/** The expert thinks a hundred times longer than the rest. */
export const gamesOf = (bot: Player["bot"]): number => settings.games / (bot === "expert" ? 20 : 1);

/** `played` is a level's, and null while that has errors. */
export function playtestOf(
  played: string | null | undefined,
  { bot }: Seat = chosenSeat.value,
  withAids: Omit<Player, "bot"> = {},
): Playtest | undefined {
  if (!played) return undefined;
  return scheduler.playtestOf(played, { bot, ...withAids }, settings.seed, gamesOf(bot));
}

export const currentPlaytest = computed(() => playtestOf(current.value.inspection.played));

/** The same with the chosen boosters and specials to start with, if there are any. */
export const aidedPlaytest = computed(() =>
  (aids.value.boosters ?? aids.value.start_with)
    ? playtestOf(current.value.inspection.played, chosenSeat.value, aids.value)
    : undefined,
);

const upTo = (playtests: (Playtest | undefined)[], firsts: number): Wish[] =>
  playtests.flatMap((playtest): Wish[] =>
    playtest ? [[playtest, firsts * firstGames[playtest.pace]]] : [],
  );

export function startEstimates(): void {
  scheduler = new Scheduler((error) => {
    reportError("The bots cannot play", error);
  });
  watchEffect(() => {
    const main = [currentPlaytest.value];
    const { played } = current.value.inspection;
    const rivals = [aidedPlaytest.value, ...seats.value.map((seat) => playtestOf(played, seat))];
    const pack = [
      ...affected.value.flatMap(({ before, after }) => [before, after]),
      ...drafts.value.map(({ glance }) => glance.value?.played),
    ].map((text) => playtestOf(text));
    const first = [...upTo(main, 5), ...upTo(rivals, 1), ...upTo(main, Infinity), ...upTo(pack, 1)];
    const later = [
      ...upTo(rivals, 5),
      ...upTo(pack, 5),
      ...upTo(pack, Infinity),
      ...upTo(rivals, Infinity),
    ];
    // Tuning needs the cores more.
    scheduler.want(tuningJobs.size > 0 ? first : [...first, ...later]);
  });
}
