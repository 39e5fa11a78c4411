import type { PlaytestResult } from "../engine/types.ts";
import { playtestOf } from "../lab/estimates.ts";
import type { Draft } from "../state/draft.ts";
import { percent } from "../ui/words.ts";

const lastResults = new WeakMap<Draft, PlaytestResult>();

/** The chosen bot's, or until that comes the last one. None for a level that cannot be won. */
export function resultOf(draft: Draft): PlaytestResult | undefined {
  const playtest = playtestOf(draft);
  if (playtest?.result.value) lastResults.set(draft, playtest.result.value);
  const result = playtest && lastResults.get(draft);
  return result?.goals.length ? result : undefined;
}

export function rateText(draft: Draft): string {
  if (draft.inspection.errors.length > 0) return "error";
  if (!draft.shown?.design.keys.goals) return "no goal";
  const result = resultOf(draft);
  return result ? percent(result.win_rate) : "…";
}
