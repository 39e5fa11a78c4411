// What both a button and a key can do.
import { computed } from "vue";
import { linkTo, type LinkKind } from "./io/links.ts";
import { areValid } from "./io/save.ts";
import { tuneDraft } from "./lab/tuning.ts";
import { dialog } from "./state/dialog.ts";
import { notify, reportError } from "./state/notices.ts";
import {
  addDraft,
  blankLevel,
  current,
  drafts,
  kept,
  setKey,
  targets,
  usualMoves,
} from "./state/pack.ts";
import { settings } from "./state/settings.ts";

export function newLevel(): void {
  const titles = new Set(drafts.value.map((draft) => draft.title));
  let number = kept.value.length + 1;
  while (titles.has(`Level ${number}`)) number++;
  addDraft(blankLevel.replace("New level", `Level ${number}`));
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

/** The curve's, if the pack has one. */
export const currentTarget = computed(() => targets.value.get(current.value) ?? settings.target);

export function tune(target = currentTarget.value): void {
  if (areValid([current.value], "Cannot tune")) void tuneDraft(current.value, target);
}

export async function copyLink(kind: LinkKind, text: string): Promise<void> {
  let link;
  try {
    link = await linkTo(kind, text);
    await navigator.clipboard.writeText(link);
    notify(`Copied a link that carries the whole ${kind}.`);
  } catch (error) {
    if (link) notify("The browser did not let the link be copied.", { kind: "error", link });
    else reportError("No link was made", error);
  }
}

export function shareLevel(): void {
  if (areValid([current.value], "No link was made")) void copyLink("level", current.value.text);
}
