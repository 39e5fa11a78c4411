import type { PlaytestResult } from "../engine/types.ts";
import { runOf } from "../lab/estimates.ts";
import type { Draft } from "../state/draft.ts";
import { percent } from "../ui/words.ts";

const lastResults = new WeakMap<Draft, PlaytestResult>();

/** The chosen bot's, or until that comes the last one. None for a level that cannot be won. */
export function resultOf(draft: Draft): PlaytestResult | undefined {
  const run = runOf(draft);
  if (run?.result.value) lastResults.set(draft, run.result.value);
  const result = run && lastResults.get(draft);
  return result?.goals.length ? result : undefined;
}

export function rateText(draft: Draft): string {
  if (draft.inspection.errors.length > 0) return "error";
  if (!draft.shown?.design.keys.goals) return "no goal";
  const result = resultOf(draft);
  return result ? percent(result.win_rate) : "…";
}
