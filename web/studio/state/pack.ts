// The drafts, in the order of the pack, and the one in hand.
import { computed, shallowRef } from "vue";
import sample from "../../../levels/campaign/28-castle-keep.json?raw";
import { targetsOf } from "../engine/calls.ts";
import type { Edit, Key } from "../engine/types.ts";
import { Draft } from "./draft.ts";
import { notify, reportError } from "./notices.ts";
import { settings } from "./settings.ts";

export const usualMoves = 20;

export const blankLevel = `{
  "tercet": 1,
  "name": "New level",
  "colors": 5,
  "moves": ${usualMoves},
  "goals": {"red": 40},
  "grid": [
${Array(9).fill('    ". . . . . . . . ."').join(",\n")}
  ]
}
`;

const members = shallowRef<Draft[]>([]);

/** An empty pack shows this. It joins the pack once it is changed. */
export const placeholder = shallowRef(new Draft({ text: sample, file: null, order: 0 }));

export const kept = computed(() =>
  members.value.toSorted(
    (a, b) => a.record.value.order - b.record.value.order || a.id.localeCompare(b.id),
  ),
);

export const drafts = computed(() => (kept.value.length > 0 ? kept.value : [placeholder.value]));

export const current = computed<Draft>({
  get: () => drafts.value.find(({ id }) => id === settings.current) ?? (drafts.value[0] as Draft),
  set: (draft) => (settings.current = draft.id),
});

/** The win rate that the curve asks of each level. Empty without a curve. */
export const targets = computed(() => {
  const pack = drafts.value;
  if (settings.curve.length === 0) return new Map<Draft, number>();
  const rates = targetsOf(settings.curve.slice(0, pack.length), pack.length);
  return new Map(pack.map((draft, index) => [draft, rates[index] ?? 0]));
});

function renewPlaceholder(taken: Draft[]): void {
  if (taken.includes(placeholder.value))
    placeholder.value = new Draft({ text: blankLevel, file: null, order: 0 });
}

export function join(...joining: Draft[]): void {
  members.value = [...members.value, ...joining];
  renewPlaceholder(joining);
}

export function leave(...leaving: Draft[]): void {
  const rest = drafts.value.filter((draft) => !leaving.includes(draft));
  const place = Math.min(drafts.value.indexOf(current.value), rest.length - 1);
  if (leaving.includes(current.value) && rest[place]) current.value = rest[place];
  members.value = members.value.filter((draft) => !leaving.includes(draft));
}

/** At the end of the pack. */
export function addDraft(text: string, file: string | null = null): Draft {
  const draft = new Draft({ text, file, order: (kept.value.at(-1)?.record.value.order ?? 0) + 1 });
  join(draft);
  return (current.value = draft);
}

export function moveDraft(draft: Draft, place: number): void {
  const others = drafts.value.filter((other) => other !== draft);
  if (place < 0 || place > others.length) return;
  for (const [index, each] of others.toSpliced(place, 0, draft).entries())
    if (each.record.value.order !== index + 1) each.update({ order: index + 1 });
}

export function duplicate(draft: Draft): void {
  if (draft === placeholder.value) join(draft);
  moveDraft(addDraft(draft.text), drafts.value.indexOf(draft) + 1);
  if (draft.inspection.editable) change({ kind: "set", key: "name", value: `${draft.title} copy` });
}

export function removeDrafts(removed: Draft[], message: string, onBack?: () => void): void {
  renewPlaceholder(removed);
  leave(...removed);
  const run = (): void => {
    join(...removed.filter((draft) => !kept.value.some(({ id }) => id === draft.id)));
    if (removed[0]) current.value = removed[0];
    onBack?.();
  };
  notify(message, { action: { label: "Bring back", run } });
}

export function selectNeighbor(offset: number): void {
  current.value = drafts.value[drafts.value.indexOf(current.value) + offset] ?? current.value;
}

/** Edits the draft in hand, or says why not. */
export function change(edit: Edit): boolean {
  try {
    current.value.edit(edit);
    return true;
  } catch (error) {
    const { text } = current.value;
    reportError("Not changed", error, () => current.value.text === text);
    return false;
  }
}

export function setKey(key: Key, value: unknown): boolean {
  return change({ kind: "set", key, value: value ?? null });
}
