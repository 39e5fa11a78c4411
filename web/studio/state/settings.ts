// The designer's preferences. Unlike drafts, they may be lost without a word.
import { reactive, watch } from "vue";
import type { Bot } from "../engine/types.ts";

export const bots: Bot[] = ["random", "casual", "greedy", "skilled", "expert"];
export const gameCounts = [1000, 5000, 20_000, 100_000];

export const isSeed = (text: string): boolean =>
  /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;
export const anySeed = (): number => Math.floor(Math.random() * 1e6);
const isRate = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= 1;

interface Settings {
  /** The id of the draft in hand. */
  current: string;
  bot: Bot;
  games: number;
  seed: string;
  target: number;
  keepAll: boolean;
  cutFreely: boolean;
  curve: number[];
  json: boolean;
  heat: boolean;
  deal: boolean;
}

export const settings = reactive<Settings>({
  current: "",
  bot: "casual",
  games: 5000,
  seed: "0",
  target: 0.5,
  keepAll: true,
  cutFreely: false,
  curve: [],
  json: window.innerWidth >= 1400,
  heat: false,
  deal: false,
});

type Name = keyof Settings;
const key = "tercet-studio:settings";
const version = 1;

const checks: Partial<Record<Name, (value: never) => boolean>> = {
  bot: (bot: Bot) => bots.includes(bot),
  games: (games: number) => gameCounts.includes(games),
  seed: isSeed,
  target: isRate,
  curve: (rates: unknown) => Array.isArray(rates) && rates.every(isRate),
};

function readStored(): Record<string, unknown> {
  try {
    return { ...(JSON.parse(localStorage.getItem(key) ?? "{}") as object) };
  } catch {
    return {};
  }
}

/** One at a time, so that a tab does not undo what another has set. A newer Studio's stay. */
function store(name: Name): void {
  const stored = readStored();
  if (Number(stored.version) > version) return;
  try {
    localStorage.setItem(key, JSON.stringify({ ...stored, version, [name]: settings[name] }));
  } catch {
    // The store of drafts reports full storage.
  }
}

export function keepSettings(): void {
  const stored = readStored();
  for (const name of Object.keys(settings) as Name[]) {
    const value = stored[name] as never;
    const fits = stored.version === version && typeof value === typeof settings[name];
    if (fits && (checks[name]?.(value) ?? true)) settings[name] = value;
    watch(
      () => settings[name],
      () => {
        store(name);
      },
    );
  }
}
