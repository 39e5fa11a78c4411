// Tunes drafts in the background, while the designer goes on with others.
import { proxy } from "comlink";
import { shallowReactive } from "vue";
import { withTuning } from "../engine/calls.ts";
import type { Target, Tuning, WinTarget } from "../engine/types.ts";
import type { Draft } from "../state/draft.ts";
import { notify, reportError } from "../state/notices.ts";
import { settings } from "../state/settings.ts";
import { middleOf, targetText, tolerance } from "../state/targets.ts";
import { counted, percent } from "../ui/words.ts";
import { onOwnWorker, Stopped, workerCount } from "./lab-worker.ts";
import { chosenCalibration, chosenSeat } from "./players.ts";

interface Job {
  /** 0 while it waits for a worker. */
  trial: number;
  control: AbortController;
}

export const tuningJobs = shallowReactive(new Map<Draft, Job>());

export function stopTuning(draft?: Draft): void {
  for (const [tuned, job] of tuningJobs) if (!draft || tuned === draft) job.control.abort();
}

/** Whatever would make the tuned values wrong if it changed: the level, or one of its rulebooks. */
const stateOf = (draft: Draft): string => draft.text + (draft.freshGlance.played ?? "");

const rateOf = (tuning: Tuning): number => tuning.predicted_win_rate ?? tuning.win_rate;

function offerNearest(draft: Draft, tuning: Tuning, target: WinTarget): void {
  const state = stateOf(draft);
  notify(`${draft.title} did not reach ${targetText(target)}%. ${tuning.note ?? ""}`, {
    kind: "error",
    action: {
      label: `Use the nearest, ${percent(rateOf(tuning))}`,
      run: () => {
        apply(draft, state, tuning);
      },
    },
  });
}

function apply(draft: Draft, stateBefore: string, tuning: Tuning): boolean {
  const unchanged = stateOf(draft) === stateBefore;
  if (unchanged) draft.commit(withTuning(draft.family, tuning.text));
  else notify(`${draft.title} changed while it was tuned. Tune it again.`, { kind: "error" });
  return unchanged;
}

/** Gives the tuning, if it reached the target and is now in the draft. */
async function runJob(draft: Draft, job: Job, target: WinTarget): Promise<Tuning | undefined> {
  const state = stateOf(draft);
  const text = draft.shown?.text ?? draft.text;
  const reach = typeof target === "number" ? 0 : (target[1] - target[0]) / 2;
  const options = {
    bot: chosenSeat.value.bot,
    seed: settings.seed,
    win_rate: middleOf(target),
    tolerance: Math.max(reach, tolerance.value),
    keep_all: settings.keepAll,
    ...(settings.cutFreely ? { goal_floor: 0 } : {}),
  };
  const progress = proxy((trial: number) => (job.trial = trial));
  try {
    const tuning = await onOwnWorker(job.control.signal, (lab) =>
      lab.tune(text, options, chosenCalibration.value, progress),
    );
    if (tuning.reached) return apply(draft, state, tuning) ? tuning : undefined;
    if (stateOf(draft) === state) offerNearest(draft, tuning, target);
  } catch (error) {
    if (!(error instanceof Stopped)) reportError(`${draft.title} cannot be tuned`, error);
  } finally {
    tuningJobs.delete(draft);
  }
  return undefined;
}

function addJob(draft: Draft): Job {
  const job = shallowReactive({ trial: 0, control: new AbortController() });
  tuningJobs.set(draft, job);
  return job;
}

const describeGoal = ([name, target]: [string, Target]): string =>
  typeof target === "object" ? `${target.pieces} whole ${name}` : `${target} ${name}`;

export async function tuneDraft(draft: Draft, target: number): Promise<void> {
  if (tuningJobs.has(draft)) return;
  const tuning = await runJob(draft, addJob(draft), target);
  if (!tuning) return;
  const goals = Object.entries(tuning.goals).map(describeGoal);
  notify(
    `Tuned ${draft.title} to ${percent(rateOf(tuning), 1)}: ` +
      `${[counted(tuning.moves, "move"), ...goals].join(", ")}. ${tuning.note ?? ""}`,
  );
}

export async function tunePack(targets: Map<Draft, WinTarget>): Promise<void> {
  const queue = [...targets]
    .filter(([draft]) => !tuningJobs.has(draft))
    .map(([draft, target]) => [draft, addJob(draft), target] as const);
  const total = queue.length;
  let tuned = 0;
  const work = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) if (await runJob(...next)) tuned++;
  };
  await Promise.all(Array.from({ length: workerCount }, work));
  notify(`Tuned ${tuned} of ${counted(total, "level")} to their targets.`);
}
