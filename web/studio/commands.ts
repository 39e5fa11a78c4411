// What both a button and a key can do.
import { computed, ref, shallowRef } from "vue";
import { linkTo, type LinkKind } from "./io/links.ts";
import { areValid, ownText } from "./io/save.ts";
import { tuneDraft } from "./lab/tuning.ts";
import { dialog } from "./state/dialog.ts";
import type { Draft } from "./state/draft.ts";
import { notify, reportError } from "./state/notices.ts";
import { blankLevel, current, drafts, kept, setKey, usualMoves } from "./state/pack.ts";
import { addHeir } from "./state/rulebook.ts";
import { settings } from "./state/settings.ts";
import { middleOf, targets } from "./state/targets.ts";

export function newLevel(): void {
  const titles = new Set(drafts.value.map((draft) => draft.title));
  let number = kept.value.length + 1;
  while (titles.has(`Level ${number}`)) number++;
  addHeir(blankLevel.replace("New level", `Level ${number}`));
}

/** A level without a limit gets the usual one. */
export function addMoves(count: number): void {
  const moves = current.value.shown?.design.keys.moves;
  const changed = (moves ?? 0) + count;
  if (changed > 0) setKey("moves", moves === undefined ? usualMoves : changed);
}

export function play(): void {
  if (areValid([current.value], "Cannot play")) dialog.value = { kind: "play" };
}

/** It stands in for one level's target, until that changes. */
const typedTarget = shallowRef<{ draft: Draft; replaced: number | undefined; rate: number }>();
/** What the field beside Tune shows, if that is no win rate. */
export const refusedTarget = ref<string>();
/** The level's own or the curve's, if there is one. */
const ownRate = computed(() => {
  const target = targets.value.get(current.value);
  return target === undefined ? undefined : middleOf(target);
});
export const currentTarget = computed(() => {
  const own = ownRate.value;
  if (own === undefined) return settings.target;
  const typed = typedTarget.value;
  return typed?.draft === current.value && typed.replaced === own ? typed.rate : own;
});

export function setTuningTarget(rate: number): void {
  settings.target = rate;
  typedTarget.value = { draft: current.value, replaced: ownRate.value, rate };
}

export function tune(): void {
  const holds = (): boolean => refusedTarget.value !== undefined;
  if (holds()) notify("Cannot tune: mend the target win rate first.", { kind: "error", holds });
  else if (areValid([current.value], "Cannot tune"))
    void tuneDraft(current.value, currentTarget.value);
}

/** WebKit allows this only during the click, so the clipboard is given a promise. */
async function copy(text: Promise<string>): Promise<void> {
  const blob = text.then((whole) => new Blob([whole], { type: "text/plain" }));
  // If the clipboard refuses at once, nothing else waits for it.
  blob.catch(() => undefined);
  await navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

export async function copyLink(kind: LinkKind, text: string): Promise<void> {
  const making = linkTo(kind, text);
  const [link, copying] = await Promise.allSettled([making, copy(making)]);
  const topic = "link";
  if (link.status === "rejected") reportError("No link was made", link.reason);
  else if (copying.status === "fulfilled")
    notify(`Copied a link that carries the whole ${kind}.`, { topic });
  else
    notify("The browser did not let the link be copied.", {
      kind: "error",
      link: link.value,
      topic,
    });
}

export function shareLevel(): void {
  if (areValid([current.value], "No link was made")) void copyLink("level", ownText(current.value));
}
