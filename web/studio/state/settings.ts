// The designer's preferences. Unlike drafts, they may be lost without a word.
import { reactive, watch } from "vue";
import type { Bot } from "../engine/types.ts";

export const bots: Bot[] = ["random", "casual", "greedy", "expert"];
export const gameCounts = [1000, 5000, 20_000, 100_000];

export const isSeed = (text: string): boolean =>
  /^\d{1,20}$/.test(text) && BigInt(text) < 2n ** 64n;
const isRate = (value: unknown): boolean => typeof value === "number" && value >= 0 && value <= 1;

interface Settings {
  /** The id of the draft in hand. */
  current: string;
  bot: Bot;
  games: number;
  seed: string;
  target: number;
  keepAll: boolean;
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

export function keepSettings(): void {
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "{}") as Record<string, unknown>;
    for (const name of stored.version === version ? (Object.keys(settings) as Name[]) : []) {
      const value = stored[name] as never;
      if (typeof value === typeof settings[name] && (checks[name]?.(value) ?? true))
        settings[name] = value;
    }
  } catch {
    // The defaults will do.
  }
  watch(settings, () => {
    try {
      localStorage.setItem(key, JSON.stringify({ version, ...settings }));
    } catch {
      // The store of drafts reports full storage.
    }
  });
}
