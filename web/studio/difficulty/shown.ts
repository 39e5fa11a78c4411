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
  /** The last other version of the level that bots played to the end. */
  before?: Run;
  result?: PlaytestResult;
}

const figures = computed<Figures>((last) => {
  const [draft, run] = [current.value, currentRun.value];
  const result = run?.result.value;
  if (last?.draft !== draft) return { draft, run, result };
  if (!result) return last;
  const before = last.run !== run && last.run?.done ? last.run : last.before;
  const compares = before?.bot === run.bot && before.text !== run.text;
  return { draft, run, result, before: compares ? before : undefined };
});

export const shownResult = computed(() => (currentRun.value ? figures.value.result : undefined));
export const resultBefore = computed(() => figures.value.before?.result.value);
export const isStale = computed(() => !currentRun.value?.result.value);
