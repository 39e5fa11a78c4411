// What both a button and a key can do.
import { computed } from "vue";
import { linkTo, type LinkKind } from "./io/links.ts";
import { areValid, ownText } from "./io/save.ts";
import { tuneDraft } from "./lab/tuning.ts";
import { dialog } from "./state/dialog.ts";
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

/** The level's own or the curve's, if there is one. */
export const currentTarget = computed(() =>
  middleOf(targets.value.get(current.value) ?? settings.target),
);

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
  if (areValid([current.value], "No link was made")) void copyLink("level", ownText(current.value));
}
