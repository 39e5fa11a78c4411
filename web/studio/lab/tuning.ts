// Tunes drafts in the background, while the designer goes on with others.
import { proxy } from "comlink";
import { shallowReactive } from "vue";
import type { Target, Tuning } from "../engine/types.ts";
import type { Draft } from "../state/draft.ts";
import { notify, reportError } from "../state/notices.ts";
import { settings } from "../state/settings.ts";
import { counted, percent } from "../ui/words.ts";
import { onOwnWorker, Stopped, workerCount } from "./lab-worker.ts";

interface Job {
  /** 0 while it waits for a worker. */
  trial: number;
  control: AbortController;
}

export const tuningJobs = shallowReactive(new Map<Draft, Job>());

export function stopTuning(draft?: Draft): void {
  for (const [tuned, job] of tuningJobs) if (!draft || tuned === draft) job.control.abort();
}

function offerNearest(draft: Draft, tuning: Tuning, target: number): void {
  const text = draft.text;
  notify(`${draft.title} did not reach ${percent(target)}. ${tuning.note ?? ""}`, {
    kind: "error",
    action: {
      label: `Use the nearest, ${percent(tuning.win_rate)}`,
      run: () => {
        apply(draft, text, tuning);
      },
    },
  });
}

function apply(draft: Draft, textBefore: string, tuning: Tuning): boolean {
  const unchanged = draft.text === textBefore;
  if (unchanged) draft.commit(tuning.text);
  else notify(`${draft.title} changed while it was tuned. Tune it again.`, { kind: "error" });
  return unchanged;
}

/** Gives the tuning, if it reached the target and is now in the draft. */
async function runJob(draft: Draft, job: Job, target: number): Promise<Tuning | undefined> {
  const { text } = draft;
  const { bot, seed, keepAll, cutFreely } = settings;
  const floor = cutFreely ? { goal_floor: 0 } : {};
  const progress = proxy((trial: number) => (job.trial = trial));
  try {
    const tuning = await onOwnWorker(job.control.signal, (lab) =>
      lab.tune(text, { bot, seed, win_rate: target, keep_all: keepAll, ...floor }, progress),
    );
    if (tuning.reached) return apply(draft, text, tuning) ? tuning : undefined;
    if (draft.text === text) offerNearest(draft, tuning, target);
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
    `Tuned ${draft.title} to ${percent(tuning.win_rate, 1)}: ` +
      `${[counted(tuning.moves, "move"), ...goals].join(", ")}. ${tuning.note ?? ""}`,
  );
}

export async function tunePack(targets: Map<Draft, number>): Promise<void> {
  const queue = [...targets]
    .filter(([draft]) => !tuningJobs.has(draft))
    .map(([draft, target]) => [draft, addJob(draft), target] as const);
  const total = queue.length;
  let tuned = 0;
  const work = async (): Promise<void> => {
    for (let next = queue.shift(); next; next = queue.shift()) if (await runJob(...next)) tuned++;
  };
  await Promise.all(Array.from({ length: workerCount }, work));
  notify(`Tuned ${tuned} of ${counted(total, "level")} to the curve.`);
}
