// The whole pack's win rates. They are gathered a few times a second, since each of hundreds of
// levels gets new games many times as often.
import { computed, shallowRef } from "vue";
import { judged } from "../engine/calls.ts";
import type { PlaytestResult, Standing } from "../engine/types.ts";
import { playtestOf } from "../lab/estimates.ts";
import { chosenCalibration, playersRate } from "../lab/players.ts";
import type { Draft } from "../state/draft.ts";
import { drafts } from "../state/pack.ts";
import { targets, tolerance } from "../state/targets.ts";
import { percent } from "../ui/words.ts";

const gatherTime = 300;

/** The chosen bot's, or until that comes the last one. None for a level that cannot be won. */
export const results = shallowRef(new Map<Draft, PlaytestResult>());

function gather(): void {
  const last = results.value;
  const next = new Map<Draft, PlaytestResult>();
  for (const draft of drafts.value) {
    const playtest = playtestOf(draft.glance.value?.played);
    const result = playtest && (playtest.result.value ?? last.get(draft));
    if (result?.goals.length) next.set(draft, result);
  }
  if (next.size !== last.size || [...next].some(([draft, result]) => last.get(draft) !== result))
    results.value = next;
}

export function keepRates(): void {
  setInterval(gather, gatherTime);
}

/** As `tercet playtest --expect targets` judges them. */
const standings = computed(() => {
  const held = [...targets.value].flatMap(([draft, target]) => {
    const result = results.value.get(draft);
    return result ? { draft, trial: { target, games: result.games, wins: result.wins } } : [];
  });
  const verdicts = judged(
    held.map(({ trial }) => trial),
    tolerance.value,
    chosenCalibration.value,
  );
  return new Map<Draft, Standing | undefined>(
    held.map(({ draft }, index) => [draft, verdicts[index]]),
  );
});

export function offTargetWords(draft: Draft): string | undefined {
  const standing = standings.value.get(draft);
  return standing === "too_hard" ? "too hard" : standing === "too_easy" ? "too easy" : undefined;
}

export function rateText(draft: Draft): string {
  const glance = draft.glance.value;
  if (glance?.played === null) return "error";
  if (glance && !glance.has_goals) return "no goal";
  const result = results.value.get(draft);
  return result ? percent(playersRate(result.win_rate)) : "…";
}
