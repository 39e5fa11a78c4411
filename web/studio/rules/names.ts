// The names that a control may offer, and names for new elements.
import { computed } from "vue";
import { colors } from "../board/tokens.ts";
import { spoken } from "../ui/words.ts";
import { design, elements } from "./level.ts";
import type { Option } from "./types.ts";
import { familiesIn, namesIn } from "./uses.ts";

export const predefinedSpecials = ["line", "bomb", "prism", "flyer"];

export const optionsOf = (names: string[], group?: string): Option[] =>
  names.map((value) => ({ value, label: spoken(value), group }));

export const labeled = (labels: Record<string, string>, group?: string): Option[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label, group }));

export const colorOptions = optionsOf(colors, "Colors");

export const specialOptions = computed<Option[]>(() => {
  const { specials } = elements.value;
  const families = familiesIn(specials).filter((family) => family !== "line");
  return [
    ...optionsOf([...Object.keys(specials), ...predefinedSpecials], "Specials"),
    ...optionsOf(families, "Families of specials"),
  ];
});

/** Blockers, specials and the families of both. */
export const pieceOptions = computed<Option[]>(() => [
  ...optionsOf(design.value?.blockers.map(({ name }) => name) ?? [], "Blockers"),
  ...optionsOf(familiesIn(elements.value.pieces), "Families of blockers"),
  ...specialOptions.value,
]);

export const takenNames = computed(
  () => new Set([...namesIn(elements.value), ...Object.keys(elements.value.boosters)]),
);

/** The first of the wishes that is free, or else the first with a letter added. */
export function freeName(wishes: string[], taken = takenNames.value): string {
  const letters = Array.from("bcdefghijklmnopqrstuvwxyz");
  const endings = [...letters, ...letters.flatMap((one) => letters.map((other) => one + other))];
  const stem = wishes[0]?.slice(0, 29) ?? "";
  const names = [...wishes, ...endings.map((ending) => `${stem}_${ending}`)];
  return names.find((name) => name.length <= 32 && !taken.has(name)) ?? stem;
}
