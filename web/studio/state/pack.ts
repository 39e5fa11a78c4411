// The levels, in the order of the pack, and the one in hand.
import { computed, shallowRef, watch } from "vue";
import sample from "../../../levels/campaign/28-castle-keep.json?raw";
import { withMembers } from "../engine/calls.ts";
import type { Edit, Key } from "../engine/types.ts";
import { fileNameOf, folderOf, freePath, slugOf } from "../io/file-names.ts";
import { putInBin, takeFromBin } from "./bin.ts";
import { companions } from "./companions.ts";
import { companionMark, Draft, newId } from "./draft.ts";
import { levels } from "./levels.ts";
import { notify, reportError } from "./notices.ts";
import {
  emptyPack,
  listInPack,
  packFacts,
  packFile,
  packFileName,
  packPlaces,
  renameInPack,
} from "./pack-file.ts";
import { folderToken } from "./place.ts";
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

/** An empty pack shows this. It joins the pack once it is changed. */
export const placeholder = shallowRef(
  new Draft({ text: folderToken ? blankLevel : sample, file: null, order: 0 }),
);

const placeOf = (draft: Draft): number =>
  packPlaces.value.get(draft.path) ?? Number.MAX_SAFE_INTEGER;

const sorted = computed(() =>
  levels.value.toSorted(
    (a, b) =>
      placeOf(a) - placeOf(b) ||
      a.record.value.order - b.record.value.order ||
      a.id.localeCompare(b.id),
  ),
);

/** The same list for as long as the order is, so that a stroke does not wake all that reads it. */
export const kept = computed<Draft[]>((last) =>
  last?.length === sorted.value.length &&
  last.every((draft, place) => draft === sorted.value[place])
    ? last
    : sorted.value,
);

/** The levels, and the files beside them. */
export const allFiles = computed(() => [...kept.value, ...companions.value]);

export const drafts = computed(() => (kept.value.length > 0 ? kept.value : [placeholder.value]));

export const current = computed<Draft>({
  get: () => drafts.value.find(({ id }) => id === settings.current) ?? (drafts.value[0] as Draft),
  set: (draft) => (settings.current = draft.id),
});

function renewPlaceholder(taken: Draft[]): void {
  if (taken.includes(placeholder.value))
    placeholder.value = new Draft({ text: blankLevel, file: null, order: 0 });
}

/** These two only follow what has happened elsewhere. They leave the pack's file alone. */
export function join(...joining: Draft[]): void {
  levels.value = [...levels.value, ...joining.filter(({ isLevel }) => isLevel)];
  const others = joining.filter(({ isLevel }) => !isLevel);
  if (others.length > 0) companions.value = [...companions.value, ...others];
  renewPlaceholder(joining);
}

export function leave(...leaving: Draft[]): void {
  const rest = drafts.value.filter((draft) => !leaving.includes(draft));
  const place = Math.min(drafts.value.indexOf(current.value), rest.length - 1);
  if (leaving.includes(current.value) && rest[place]) current.value = rest[place];
  levels.value = levels.value.filter((draft) => !leaving.includes(draft));
  if (leaving.some(({ isLevel }) => !isLevel))
    companions.value = companions.value.filter((file) => !leaving.includes(file));
}

const isProject = (): boolean => Boolean(folderToken ?? packFile.value);

/** In a project, each file has a path of its own. */
function givePaths(arriving: Draft[]): void {
  const others = allFiles.value.filter((file) => !arriving.includes(file));
  const taken = new Set(others.map(({ path }) => path.toLowerCase()));
  const folder = folderOf(kept.value.find((level) => others.includes(level))?.path ?? "");
  for (const draft of arriving) {
    const file = freePath(draft.path || folder + fileNameOf(draft), taken);
    taken.add(file.toLowerCase());
    if (file !== draft.path) draft.update({ file });
  }
}

/** A level that the pack's file does not list stays out of it, unless it is one of `touched`. */
function relist(order: Draft[], touched: Draft[], moved?: Draft): void {
  if (!packFile.value) return;
  const isListed = (draft: Draft): boolean =>
    !packFacts.value || packPlaces.value.has(draft.path) || touched.includes(draft);
  try {
    listInPack(packFile.value, order.filter(isListed), moved);
  } catch (error) {
    reportError(`${packFile.value.path} was not changed`, error);
  }
}

/** For files that the designer adds. Levels take the places that their `order` gives them. */
export function admit(...arriving: Draft[]): void {
  if (isProject()) givePaths(arriving);
  join(...arriving);
  if (arriving.some(({ isLevel }) => isLevel)) relist(kept.value, arriving);
}

export function admitPlaceholderOnChange(): void {
  watch(
    () => [placeholder.value, placeholder.value.text] as const,
    ([draft], [before]) => {
      if (draft === before) admit(draft);
    },
    { flush: "sync" },
  );
}

export const nextOrder = (): number =>
  Math.max(0, ...levels.value.map(({ record }) => record.value.order)) + 1;

/** At the end of the pack. */
export function addDraft(text: string, file: string | null = null): Draft {
  const draft = new Draft({ text, file, order: nextOrder() });
  admit(draft);
  return (current.value = draft);
}

export function addCompanion(text: string, path: string): Draft {
  const file = new Draft({ text, file: path, order: 0 }, companionMark + newId());
  givePaths([file]);
  join(file);
  return file;
}

/** It is made if there is none. */
export function needPackFile(): Draft {
  if (packFile.value) return packFile.value;
  if (kept.value.length === 0) join(placeholder.value);
  const order = kept.value;
  givePaths(order);
  const curve = settings.curve.length > 0 ? settings.curve : null;
  const file = addCompanion(withMembers(emptyPack, { curve }), packFileName);
  listInPack(file, order);
  return file;
}

export function moveDraft(draft: Draft, place: number): void {
  const others = drafts.value.filter((other) => other !== draft);
  if (place < 0 || place > others.length) return;
  const order = others.toSpliced(place, 0, draft);
  // Until a level is picked, the one in hand is whichever comes first.
  settings.current = current.value.id;
  // A folder has no other way to keep an order.
  if (folderToken) needPackFile();
  for (const [index, each] of order.entries())
    if (each.record.value.order !== index + 1) each.update({ order: index + 1 });
  relist(order, [draft], draft);
}

/** In a project the file stays in its folder, so that its paths hold, and takes no other's name. */
export function renameFile(draft: Draft, typed: string): void {
  const old = draft.path;
  const folder = isProject() ? folderOf(old) : "";
  // A served folder has no hidden files.
  const name = (typed.startsWith(folder) ? typed.slice(folder.length) : typed)
    .replace(/^[./\\]+/, "")
    .replace(/[/\\]/g, "-");
  if (!isProject()) {
    draft.update({ file: name ? name.replace(/(\.json)?$/i, ".json") : null });
    return;
  }
  draft.update({ file: folder + (name || slugOf(draft.freshGlance.name ?? undefined)) });
  givePaths([draft]);
  // On a disk that does not tell cases apart, removing the old file would remove the new one.
  if (folderToken && draft.path.toLowerCase() === old.toLowerCase()) draft.update({ file: old });
  if (draft.path !== old) renameInPack(old, draft.path);
}

function freeId(id: string): string {
  const taken = new Set(kept.value.map(({ freshGlance }) => freshGlance.id));
  let number = 2;
  while (taken.has(`${id}-${number}`)) number++;
  return `${id}-${number}`;
}

/** The copy gets a name and an id of its own, and lies beside the level so that its paths hold. */
export function duplicate(draft: Draft): void {
  if (draft === placeholder.value) admit(draft);
  const { id } = draft.freshGlance;
  const copy = new Draft({ ...draft.record.value, order: draft.record.value.order + 0.5 });
  if (draft.inspection.editable) {
    copy.edit({ kind: "set", key: "name", value: `${draft.title} copy` });
    if (id !== null) copy.edit({ kind: "set", key: "id", value: freeId(id) });
  }
  const file = draft.path ? draft.path.replace(/(\.jsonc?)?$/i, "-copy.json") : null;
  const made = new Draft({ ...copy.record.value, file });
  const order = kept.value.toSpliced(kept.value.indexOf(draft) + 1, 0, made);
  if (isProject()) givePaths([made]);
  join(made);
  relist(order, [made]);
  current.value = made;
}

function offerBack(message: string, run: () => void): void {
  notify(message, { action: { label: "Bring back", run } });
}

const isAway = (draft: Draft): boolean => !allFiles.value.some(({ id }) => id === draft.id);

/** For what another tab has removed, and put into the bin. */
export function followRemoval(removed: Draft[], message: string): void {
  leave(...removed);
  offerBack(message, () => {
    admit(...removed.filter(isAway));
  });
}

export function removeDrafts(removed: Draft[], message: string): void {
  const pack = packFile.value;
  const packBefore = pack?.text;
  const { keys, lasting } = putInBin(removed.map(({ record }) => record.value));
  renewPlaceholder(removed);
  leave(...removed);
  relist(kept.value, []);
  const packAfter = pack?.text;
  offerBack(lasting ? message : `${message} The bin has no room to keep it past a reload.`, () => {
    // The levels get their old places and chapters back, unless the pack has changed since.
    if (packBefore !== undefined && pack?.text === packAfter) pack?.commit(packBefore);
    admit(...removed.filter(isAway));
    takeFromBin(keys);
    if (removed[0]?.isLevel) current.value = removed[0];
  });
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
