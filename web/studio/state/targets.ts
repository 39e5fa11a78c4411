// The win rate that each level should have: its own `target`, or else the curve's.
import { computed } from "vue";
import { targetsOf, withMembers } from "../engine/calls.ts";
import type { WinTarget } from "../engine/types.ts";
import type { Draft } from "./draft.ts";
import { reportError } from "./notices.ts";
import { packFacts, packFile, packPlaces } from "./pack-file.ts";
import { drafts } from "./pack.ts";
import { settings } from "./settings.ts";

export const curve = computed<WinTarget[]>({
  get: () => (packFile.value ? (packFacts.value?.curve ?? []) : settings.curve),
  set: (points) => {
    const file = packFile.value;
    if (file) file.commit(withMembers(file.text, { curve: points.length > 0 ? points : null }));
    else settings.curve = points;
  },
});

const onCurve = computed(() =>
  targetsOf(curve.value, packFacts.value?.levels.length ?? drafts.value.length),
);

/** Of the levels that have one. */
export const targets = computed(() => {
  const found = new Map<Draft, WinTarget>();
  for (const [index, draft] of drafts.value.entries()) {
    const place = packFacts.value ? packPlaces.value.get(draft.path) : index;
    const target = draft.glance.value?.target ?? onCurve.value[place ?? -1];
    if (target !== undefined) found.set(draft, target);
  }
  return found;
});

/** How near to one rate is near enough. */
export const tolerance = computed(() => packFacts.value?.tolerance ?? 0.02);

export const middleOf = (target: WinTarget): number =>
  typeof target === "number" ? target : (target[0] + target[1]) / 2;

/** It goes into the level itself, so it stays with the level wherever that moves. */
export function setTarget(draft: Draft, target: WinTarget | null): void {
  try {
    draft.edit({ kind: "set", key: "target", value: target });
  } catch (error) {
    reportError(`The target of ${draft.title} was not changed`, error);
  }
}

const inPercent = (rate: number): number => Number((100 * rate).toFixed(2));

/** "40", or "30-50". */
export const targetText = (target: WinTarget): string => [target].flat().map(inPercent).join("-");

/** Reads a list of those. None unless each rate is from 1 to 99, and each range rises. */
export function parseTargets(text: string): WinTarget[] | undefined {
  const words = text
    .replaceAll("%", "")
    .replace(/\s*(-|–|to)\s*/g, "-")
    .split(/[\s,;]+/)
    .filter(Boolean);
  const points = words.map((word) =>
    word.split("-").map((rate) => Number((Number(rate) / 100).toFixed(4))),
  );
  const isSound = ([low = NaN, high = low, more]: number[]): boolean =>
    more === undefined && low >= 0.01 && low <= high && high <= 0.99;
  if (!points.every(isSound)) return undefined;
  return points.map(([low = 0, high = low]) => (low === high ? low : [low, high]));
}
