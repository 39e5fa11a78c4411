// Keeps each draft under a key of its own in localStorage, so that one damaged entry or a second
// tab cannot take the others with it.
import { shallowRef, watch } from "vue";
import { download } from "../../game/download.ts";
import { counted } from "../ui/words.ts";
import { companionMark, Draft, type DraftRecord, newId } from "./draft.ts";
import { prefix, readEntry, writeEntry } from "./entry.ts";
import { notify } from "./notices.ts";
import { addCompanion, addDraft, allFiles, current, followRemoval, join, leave } from "./pack.ts";

/** Whether some change could not be stored. */
export const storeFailed = shallowRef(false);

/** What this tab last wrote or read under each draft's id. */
const known = new Map<string, { entry: string; record: DraftRecord }>();

/** The entries that are damaged or newer, by id. */
const unread = new Map<string, string>();

let hasAskedToPersist = false;

const draftWith = (id: string): Draft | undefined =>
  allFiles.value.find((draft) => draft.id === id);

/** What another tab has put there since is not this one's to remove. */
function removeIfUnchanged(id: string, entry: string): void {
  if (localStorage.getItem(prefix + id) === entry) localStorage.removeItem(prefix + id);
}

/** Or the browser may drop the drafts to make room. Some ask the user, so it waits for a draft. */
function askToPersist(): void {
  if (!hasAskedToPersist && "storage" in navigator) void navigator.storage.persist();
  hasAskedToPersist = true;
}

function reportUnread(): void {
  const damaged = [...unread].filter(([, entry]) => readEntry(entry) === "damaged");
  const newer = unread.size - damaged.length;
  if (newer > 0)
    notify(`Left alone: ${counted(newer, "draft")} from a newer Studio. Reload to update.`, {
      kind: "error",
    });
  if (damaged.length === 0) return;
  const run = (): void => {
    download("damaged-drafts.txt", damaged.map(([, entry]) => entry).join("\n"));
    for (const [id, entry] of damaged) {
      removeIfUnchanged(id, entry);
      unread.delete(id);
    }
  };
  notify(`This browser holds ${counted(damaged.length, "damaged draft")}. The rest are open.`, {
    kind: "error",
    action: { label: "Move to a file", run },
  });
}

/** Takes in what the store has under an id. Returns false if that is no draft. */
function receive(id: string, entry: string): boolean {
  const record = readEntry(entry);
  if (typeof record === "string") return false;
  const draft = draftWith(id);
  const old = known.get(id)?.record;
  known.set(id, { entry, record });
  if (!draft) {
    join(new Draft(record, id));
    return true;
  }
  const changedHere = draft.text !== old?.text && draft.text !== record.text;
  if (changedHere && record.text === old?.text) {
    draft.update({ ...record, text: draft.text });
    return true;
  }
  if (changedHere) {
    const inHand = current.value;
    const copy = draft.isLevel ? addDraft(draft.text) : addCompanion(draft.text, draft.path);
    if (inHand !== draft) current.value = inHand;
    notify(`Another tab changed ${copy.title} too. Both versions are in the pack.`, {
      kind: "error",
    });
  }
  draft.commit(record.text, "another tab");
  draft.record.value = record;
  return true;
}

function write(draft: Draft): void {
  const record = draft.record.value;
  const stored = localStorage.getItem(prefix + draft.id);
  if (stored !== null && stored !== known.get(draft.id)?.entry) {
    // Another tab got there first. What cannot be read stays, and the draft takes a new key.
    if (receive(draft.id, stored)) return;
    const moved = new Draft(record, (draft.isLevel ? "" : companionMark) + newId());
    known.delete(draft.id);
    join(moved);
    if (current.value === draft) current.value = moved;
    leave(draft);
    return;
  }
  const entry = writeEntry(record);
  localStorage.setItem(prefix + draft.id, entry);
  known.set(draft.id, { entry, record });
  askToPersist();
}

function writeChanges(): void {
  const open = new Set(allFiles.value.map(({ id }) => id));
  for (const [id, { entry }] of known) {
    if (open.has(id)) continue;
    removeIfUnchanged(id, entry);
    known.delete(id);
  }
  storeFailed.value = false;
  for (const draft of allFiles.value) {
    try {
      if (draft.record.value !== known.get(draft.id)?.record) write(draft);
    } catch {
      storeFailed.value = true;
    }
  }
}

/** Catches up with what others have done to the entries with these ids. */
function follow(ids: Iterable<string>): void {
  const removed: Draft[] = [];
  let hasNewUnread = false;
  for (const id of ids) {
    const entry = localStorage.getItem(prefix + id);
    if (entry === unread.get(id)) continue;
    unread.delete(id);
    if (entry === null) {
      const draft = draftWith(id);
      // One with changes that are not yet stored stays, and is written again.
      if (draft && draft.record.value === known.get(id)?.record) removed.push(draft);
      known.delete(id);
    } else if (entry !== known.get(id)?.entry && !receive(id, entry)) {
      unread.set(id, entry);
      hasNewUnread = true;
    }
  }
  const [first, second] = removed;
  if (first)
    followRemoval(
      removed,
      `Another tab removed ${second ? counted(removed.length, "level") : first.title}.`,
    );
  if (hasNewUnread) reportUnread();
  writeChanges();
}

function followAll(): void {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    follow(
      new Set([...keys.map((key) => key.slice(prefix.length)), ...known.keys(), ...unread.keys()]),
    );
  } catch {
    storeFailed.value = true;
  }
}

function followOtherTab({ key }: StorageEvent): void {
  if (key === null) {
    // The storage was cleared from outside, so what is open is written again.
    known.clear();
    followAll();
  } else if (key.startsWith(prefix)) follow([key.slice(prefix.length)]);
}

export function keepDrafts(): void {
  followAll();
  watch(() => allFiles.value.map((draft) => draft.record.value), writeChanges);
  window.addEventListener("storage", followOtherTab);
  // A browser need not tell a page what was stored while it lay in the back/forward cache.
  window.addEventListener("pageshow", ({ persisted }) => {
    if (persisted) followAll();
  });
  window.addEventListener("beforeunload", (event) => {
    if (storeFailed.value) event.preventDefault();
  });
}
