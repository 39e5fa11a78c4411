// Which of the pack's levels are listed.
import { computed, reactive } from "vue";
import type { Draft } from "../state/draft.ts";
import { inChapters } from "../state/pack-file.ts";
import { drafts } from "../state/pack.ts";
import { offTargetWords } from "./rates.ts";

/** No element has a space in its name. */
export const offTarget = "off target";
export const withErrors = "with errors";

/** `only` is one of those two, an element's name, or empty. */
export const filter = reactive({ words: "", only: "" });

export const elements = computed(() =>
  [...new Set(drafts.value.flatMap(({ glance }) => glance.value?.elements ?? []))].sort(),
);

/** It does not wait for the level to be read. */
export const listedTitle = (draft: Draft): string =>
  draft.glance.value ? draft.title : draft.path || "…";

const folded = (text: string): string =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

function passes(draft: Draft): boolean {
  const { only } = filter;
  if (only === offTarget) return offTargetWords(draft) !== undefined;
  if (only === withErrors) return draft.glance.value?.played === null;
  return only === "" || (draft.glance.value?.elements.includes(only) ?? false);
}

export interface Listed {
  draft: Draft;
  place: number;
  /** The chapter that starts with it. */
  opens: string | undefined;
}

export const listed = computed<Listed[]>(() => {
  const words = folded(filter.words).split(/\s+/).filter(Boolean);
  return inChapters(drafts.value).flatMap(({ draft, chapter, opens }, place) => {
    const labels = (): string =>
      folded([listedTitle(draft), draft.glance.value?.id, draft.path, chapter].join(" "));
    const isFound = words.every((word) => word === String(place + 1) || labels().includes(word));
    return isFound && passes(draft) ? { draft, place, opens } : [];
  });
});
