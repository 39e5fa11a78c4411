// Who plays: a built-in bot or a bot file, with any aids, and whose win rates the targets are.
import { computed } from "vue";
import { predicted, readBot, readCalibration } from "../engine/calls.ts";
import type { Bot, Calibration, Player } from "../engine/types.ts";
import { baseName } from "../io/file-names.ts";
import { companionAt, companionsOf } from "../state/companions.ts";
import { packFacts } from "../state/pack-file.ts";
import { bots, settings } from "../state/settings.ts";

export interface Seat {
  /** A built-in bot's name, or a file's path. */
  key: string;
  name: string;
  bot: Player["bot"];
}

/** Files with errors are left out. */
function readable<Value>(read: () => Value): Value[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

const seatOf = (key: string, bot: Player["bot"]): Seat => ({
  key,
  bot,
  name: typeof bot === "string" ? bot : bot.name,
});

/** The designer's choice, or else the pack's. */
export const calibration = computed<Calibration | undefined>(() => {
  const file = companionAt(settings.calibration || packFacts.value?.calibration);
  const cohort = settings.cohort || (settings.calibration ? "" : (packFacts.value?.cohort ?? ""));
  if (!file) return undefined;
  return [cohort, ""].flatMap((name) => readable(() => readCalibration(file.text, name)))[0];
});

export const seats = computed<Seat[]>(() => {
  const own = companionsOf("bot").flatMap(({ path, text }) =>
    readable(() => seatOf(path, readBot(text, baseName(path).replace(/\.json$/i, "")))),
  );
  const all = [...bots.map((bot) => seatOf(bot, bot)), ...own];
  const calibrated = calibration.value?.bot;
  const isSeated = all.some(({ bot }) => JSON.stringify(bot) === JSON.stringify(calibrated));
  return calibrated === undefined || isSeated ? all : [...all, seatOf("calibration", calibrated)];
});

/** The one that the targets are for. */
const targetSeat = computed<Seat>(() => {
  const calibrated = JSON.stringify(calibration.value?.bot);
  const isIt = ({ key, bot }: Seat): boolean =>
    calibration.value ? JSON.stringify(bot) === calibrated : key === packFacts.value?.bot;
  return seats.value.find(isIt) ?? seatOf("casual", "casual");
});

export const chosenSeat = computed<Seat>(
  () => seats.value.find(({ key }) => key === settings.bot) ?? targetSeat.value,
);

/** A calibration says nothing about another bot. */
export const chosenCalibration = computed(() =>
  chosenSeat.value.key === targetSeat.value.key ? calibration.value : undefined,
);

export const playersRate = (rate: number): number =>
  chosenCalibration.value ? predicted(chosenCalibration.value, rate) : rate;

/** The built-in bot that takes about as long over a game. */
export function paceOf({ bot, boosters }: Player): Bot {
  if (bot === "expert") return bot;
  return boosters ? "skilled" : typeof bot === "string" ? bot : "greedy";
}

// A copy, since a reactive object cannot be sent to a worker.
const counts = (aids: Record<string, number>): Record<string, number> | undefined =>
  Object.keys(aids).length > 0 ? { ...aids } : undefined;

export const aids = computed(() => ({
  boosters: counts(settings.boosters),
  start_with: counts(settings.startWith),
}));
