// The figures on show. After an edit the old ones stay, dimmed, until the first new ones come.
import { computed } from "vue";
import type { PlaytestResult } from "../engine/types.ts";
import { currentRun } from "../lab/estimates.ts";
import type { Run } from "../lab/run.ts";
import type { Draft } from "../state/draft.ts";
import { current } from "../state/pack.ts";

interface Figures {
  draft: Draft;
  run?: Run;
  /** The last other version of the level that had a fair estimate. */
  before?: Run;
  result?: PlaytestResult;
}

const isFair = (run?: Run): boolean => 5 * (run?.result.value?.games ?? 0) >= (run?.games ?? 1);

const figures = computed<Figures>((last) => {
  const [draft, run] = [current.value, currentRun.value];
  const result = run?.result.value;
  if (last?.draft !== draft) return { draft, run, result };
  if (!result) return last;
  const before = last.run !== run && isFair(last.run) ? last.run : last.before;
  const compares = before?.bot === run.bot && before.text !== run.text;
  return { draft, run, result, before: compares ? before : undefined };
});

export const shownResult = computed(() => figures.value.result);
export const resultBefore = computed(() => figures.value.before?.result.value);
export const isStale = computed(() => !currentRun.value?.result.value);
