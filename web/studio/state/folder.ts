// Keeps the drafts and the files of the folder that `tercet studio` serves the same, both ways.
import { shallowRef, watch } from "vue";
import { identify } from "../engine/calls.ts";
import { baseName, byFileName } from "../io/file-names.ts";
import { type DiskFile, type Listing, listFiles, removeFile, saveFile } from "../io/server.ts";
import { messageOf } from "../ui/words.ts";
import { otherKinds } from "./companions.ts";
import { companionMark, Draft } from "./draft.ts";
import { notify } from "./notices.ts";
import { addCompanion, addDraft, allFiles, current, join, leave, nextOrder } from "./pack.ts";
import { folderName } from "./place.ts";

/** Why the folder is not up to date, if it is not. */
export const folderTrouble = shallowRef<string>();
export const isSaving = shallowRef(false);

/** What the disk was last known to hold, by path. */
const onDisk = new Map<string, DiskFile>();
/** Versions that this page has itself replaced. A listing may still be on its way with one. */
const replaced = new Set<string>();
/** The paths of the drafts, as far as the disk has them. */
const tracked = new Set<string>();

const saveDelay = 150;
const retryDelay = 1000;

const pause = (time: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, time));

/** None for a file that the Studio has no use for, such as a replay. */
function draftFor({ path, text }: DiskFile, order: number, all: DiskFile[]): Draft | undefined {
  const { kind, may_be_level, may_be_rulebook } = identify(text);
  const mayExtendIt = (other: DiskFile): boolean =>
    other.text.includes(baseName(path)) && /"extends"/i.test(other.text);
  const isLevel = may_be_level && !(may_be_rulebook && all.some(mayExtendIt));
  if (!isLevel && !may_be_rulebook && !otherKinds.includes(kind)) return undefined;
  return new Draft({ text, file: path, order }, `${isLevel ? "" : companionMark}at:${path}`);
}

/** The disk's version takes the file's name, and one that was not yet saved gets another. */
function takeFromDisk(draft: Draft, file: DiskFile): void {
  const own = draft.text;
  const isClash = own !== onDisk.get(file.path)?.text && own !== file.text;
  onDisk.set(file.path, file);
  tracked.add(file.path);
  draft.commit(file.text, "the disk");
  if (!isClash) return;
  const path = file.path.replace(/\.json$/i, "-mine.json");
  const inHand = current.value;
  const copy = draft.isLevel ? addDraft(own, path) : addCompanion(own, path);
  if (inHand !== draft) current.value = inHand;
  notify(`${file.path} changed on disk while you edited it. Your version is now ${copy.path}.`, {
    kind: "error",
  });
}

function follow({ files, removed }: Listing): void {
  const arriving: Draft[] = [];
  const open = new Map(allFiles.value.map((draft) => [draft.path, draft]));
  const first = nextOrder();
  const all = [...onDisk.values(), ...files];
  for (const file of files.toSorted((a, b) => byFileName(a.path, b.path))) {
    if (file.version === onDisk.get(file.path)?.version) continue;
    if (replaced.has(file.path + file.version)) continue;
    const draft = open.get(file.path);
    if (draft) {
      takeFromDisk(draft, file);
      continue;
    }
    onDisk.set(file.path, file);
    const made = draftFor(file, first + arriving.length, all);
    if (made) arriving.push(made);
  }
  for (const { path } of arriving) tracked.add(path);
  join(...arriving);
  for (const path of removed) {
    const draft = open.get(path);
    // One with changes that are not yet saved stays, and is written again.
    if (draft && draft.text === onDisk.get(path)?.text) leave(draft);
    onDisk.delete(path);
    tracked.delete(path);
  }
}

async function save(draft: Draft): Promise<void> {
  const { path, text } = draft;
  const before = onDisk.get(path)?.version ?? null;
  const answer = await saveFile(path, text, tracked.has(path) ? before : null);
  if (answer.saved) {
    if (before !== null) replaced.add(path + before);
    onDisk.set(path, { path, text, version: answer.version });
    tracked.add(path);
  } else if (answer.file) takeFromDisk(draft, answer.file);
  else onDisk.delete(path);
}

async function remove(path: string): Promise<void> {
  const answer = await removeFile(path, onDisk.get(path)?.version ?? null);
  onDisk.delete(path);
  tracked.delete(path);
  if (!answer) return;
  follow({ files: [answer], removed: [] });
  notify(`${path} had changed on disk, so it was not removed.`, { kind: "error" });
}

function nextTask(): (() => Promise<void>) | undefined {
  const changed = allFiles.value.find(({ path, text }) => text !== onDisk.get(path)?.text);
  if (changed) return () => save(changed);
  const open = new Set(allFiles.value.map(({ path }) => path));
  const gone = [...tracked].find((path) => !open.has(path));
  return gone === undefined ? undefined : () => remove(gone);
}

let turns = Promise.resolve();

/** Saving and following take turns, so that neither sees the other half done. */
function inTurn(work: () => Promise<void> | void): Promise<void> {
  const turn = turns.then(work);
  turns = turn.catch(() => undefined);
  return turn;
}

async function saveChanges(): Promise<void> {
  if (isSaving.value || !nextTask()) return;
  isSaving.value = true;
  await pause(saveDelay);
  while (nextTask()) {
    try {
      await inTurn(() => nextTask()?.());
      folderTrouble.value = undefined;
    } catch (error) {
      folderTrouble.value = `Not saved: ${messageOf(error)}`;
      await pause(retryDelay);
    }
  }
  isSaving.value = false;
}

function reportUnread({ unread = [] }: Listing, told: Set<string>): void {
  for (const { path, message } of unread) {
    if (!told.has(path)) notify(`Cannot open ${path}: ${message}`, { kind: "error" });
    told.add(path);
  }
}

async function followForEver(first: Listing): Promise<never> {
  const told = new Set<string>();
  for (let listing = first; ;) {
    reportUnread(listing, told);
    try {
      const asked = new Set(replaced);
      const next = await listFiles(listing.revision);
      // What was replaced before the question was asked can only have come back since.
      for (const version of asked) replaced.delete(version);
      await inTurn(() => {
        follow(next);
      });
      listing = next;
      if (!isSaving.value) folderTrouble.value = undefined;
    } catch (error) {
      folderTrouble.value ??= messageOf(error);
      await pause(retryDelay);
    }
  }
}

export async function keepFolder(): Promise<void> {
  const listing = await listFiles();
  folderName.value = listing.name;
  follow(listing);
  watch(() => allFiles.value.map(({ record }) => record.value), saveChanges);
  window.addEventListener("beforeunload", (event) => {
    if (nextTask()) event.preventDefault();
  });
  void followForEver(listing);
}
