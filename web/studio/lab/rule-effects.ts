// What edits to the rules have done to the levels, as `tercet compare` would tell it.
import { computed, shallowRef } from "vue";
import { compared } from "../engine/calls.ts";
import type { Difference } from "../engine/types.ts";
import type { Draft } from "../state/draft.ts";
import { drafts } from "../state/pack.ts";

/** How each level played when the comparison began. Empty while there is none. */
export const baseline = shallowRef(new Map<Draft, string>());

export function markBaseline(): void {
  baseline.value = new Map(
    drafts.value.flatMap((draft) => {
      const played = draft.glance.value?.played;
      return played ? [[draft, played]] : [];
    }),
  );
}

/** The levels that have goals and play differently now, with how they played then and do now. */
export const affected = computed(() =>
  [...baseline.value].flatMap(([draft, before]) => {
    const { played, has_goals } = draft.glance.value ?? {};
    return played && has_goals && played !== before ? { draft, before, after: played } : [];
  }),
);

export const broken = computed(() =>
  [...baseline.value.keys()].filter(({ glance }) => glance.value?.played === null),
);

export interface Effects {
  changed: (Difference & { draft: Draft })[];
  /** Of the affected levels. */
  measured: number;
  noise: number;
}

interface Counts {
  games: number;
  wins: number;
}

export function effectsOf(resultOf: (text: string) => Counts | undefined): Effects {
  const measured = affected.value.flatMap(({ draft, before, after }) => {
    const pair = [resultOf(before), resultOf(after)].flatMap((result) =>
      result ? { games: result.games, wins: result.wins } : [],
    );
    return pair.length === 2 ? { draft, pair } : [];
  });
  const { changed, noise } = compared(
    measured.map(({ pair }) => pair),
    baseline.value.size - affected.value.length,
  );
  return {
    changed: changed.flatMap((change) => {
      const draft = measured[change.place]?.draft;
      return draft ? { ...change, draft } : [];
    }),
    measured: measured.length,
    noise,
  };
}
