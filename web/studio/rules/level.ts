// What the level in hand defines or inherits.
import { computed } from "vue";
import type { Keys } from "../engine/types.ts";
import { current } from "../state/pack.ts";
import type { Elements } from "./types.ts";

export const design = computed(() => current.value.shown?.design);

export const keys = computed<Keys>(() => design.value?.keys ?? {});

export const elements = computed(() => elementsOf(keys.value));

export function elementsOf(level: Keys): Elements {
  const { specials = {}, pieces = {}, boosters = {}, combinations = [] } = level;
  return { specials, pieces, boosters, combinations };
}
