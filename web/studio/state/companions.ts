// The files that stand beside the levels: rulebooks, the pack, bots, translations and so on.
import { computed, shallowRef } from "vue";
import type { FileText } from "../engine/types.ts";
import type { Draft } from "./draft.ts";

export const companions = shallowRef<Draft[]>([]);

export const companionAt = (path: string | null | undefined): Draft | undefined =>
  companions.value.find((file) => file.path === path);

export const companionsOf = (kind: string): Draft[] =>
  companions.value.filter((file) => file.kind === kind);

/** The kinds that no level can extend. */
export const otherKinds = ["pack", "bot", "calibration", "mapping", "translation"];

export const rulebooks = computed<FileText[]>(() =>
  companions.value
    .filter(({ kind }) => !otherKinds.includes(kind))
    .map(({ path, text }) => ({ path, text })),
);
