// The figures on show. After an edit the old ones stay, dimmed, until the first new ones come.
import { computed } from "vue";
import type { PlaytestResult } from "../engine/types.ts";
import { currentPlaytest } from "../lab/estimates.ts";
import type { Playtest } from "../lab/playtest.ts";
import type { Draft } from "../state/draft.ts";
import { current } from "../state/pack.ts";

interface Figures {
  draft: Draft;
  playtest?: Playtest;
  /** The last other version of the level that had a fair estimate. */
  before?: Playtest;
  result?: PlaytestResult;
}

const isFair = (playtest?: Playtest): boolean =>
  5 * (playtest?.result.value?.games ?? 0) >= (playtest?.games ?? 1);

const figures = computed<Figures>((last) => {
  const [draft, playtest] = [current.value, currentPlaytest.value];
  const result = playtest?.result.value;
  if (last?.draft !== draft) return { draft, playtest, result };
  if (!result) return last;
  const before = last.playtest !== playtest && isFair(last.playtest) ? last.playtest : last.before;
  const compares =
    JSON.stringify(before?.player) === JSON.stringify(playtest.player) &&
    before?.text !== playtest.text;
  return { draft, playtest, result, before: compares ? before : undefined };
});

export const shownResult = computed(() => figures.value.result);
export const resultBefore = computed(() => figures.value.before?.result.value);
export const isStale = computed(() => !currentPlaytest.value?.result.value);
