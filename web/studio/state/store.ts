// Keeps each draft under a key of its own in localStorage, so that one damaged entry or a second
// tab cannot take the others with it.
import { shallowRef, watch } from "vue";
import { download } from "../io/download.ts";
import { counted } from "../ui/words.ts";
import { Draft, type DraftRecord } from "./draft.ts";
import { notify } from "./notices.ts";
import { addDraft, current, join, kept, leave, placeholder, removeDrafts } from "./pack.ts";

const prefix = "tercet-studio:draft:";
const version = 1;

/** Whether some change could not be stored. */
export const storeFailed = shallowRef(false);

/** What this tab last wrote or read under each draft's id. */
const known = new Map<string, { entry: string; record: DraftRecord }>();

function parseEntry(entry: string): DraftRecord | "newer" | "damaged" {
  try {
    const { version: written, text, file, order } = JSON.parse(entry) as Record<string, unknown>;
    if (typeof written === "number" && written > version) return "newer";
    const isFile = file === null || typeof file === "string";
    if (written === version && typeof text === "string" && typeof order === "number" && isFile)
      return { text, file, order };
  } catch {
    // It is not a JSON object.
  }
  return "damaged";
}

function reportUnread(unread: Map<string, string>): void {
  const damaged = [...unread].filter(([, entry]) => parseEntry(entry) === "damaged");
  const newer = unread.size - damaged.length;
  if (newer > 0)
    notify(`Left alone: ${counted(newer, "draft")} from a newer Studio. Reload to update.`, {
      kind: "error",
    });
  if (damaged.length === 0) return;
  const run = (): void => {
    download("damaged-drafts.txt", damaged.map(([, entry]) => entry).join("\n"));
    for (const [id] of damaged) localStorage.removeItem(prefix + id);
  };
  notify(`This browser holds ${counted(damaged.length, "damaged draft")}. The rest are open.`, {
    kind: "error",
    action: { label: "Move to a file", run },
  });
}

/** Takes in what the store has under an id. Returns false if that is no draft. */
function receive(id: string, entry: string): boolean {
  const record = parseEntry(entry);
  if (typeof record === "string") return false;
  const draft = kept.value.find((each) => each.id === id);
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
    const copy = addDraft(draft.text);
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
    const moved = new Draft(record);
    known.delete(draft.id);
    join(moved);
    if (current.value === draft) current.value = moved;
    leave(draft);
    return;
  }
  const entry = JSON.stringify({ version, ...record });
  localStorage.setItem(prefix + draft.id, entry);
  known.set(draft.id, { entry, record });
}

function writeChanges(): void {
  for (const id of known.keys()) {
    if (kept.value.some((draft) => draft.id === id)) continue;
    localStorage.removeItem(prefix + id);
    known.delete(id);
  }
  storeFailed.value = false;
  for (const draft of kept.value) {
    try {
      if (draft.record.value !== known.get(draft.id)?.record) write(draft);
    } catch {
      storeFailed.value = true;
    }
  }
}

function followOtherTab({ key }: StorageEvent): void {
  if (key === null) {
    // The storage was cleared from outside, so what is open is written again.
    known.clear();
    writeChanges();
  }
  if (!key?.startsWith(prefix)) return;
  const id = key.slice(prefix.length);
  const entry = localStorage.getItem(key);
  const draft = kept.value.find((each) => each.id === id);
  if (entry !== null && entry !== known.get(id)?.entry) receive(id, entry);
  if (entry !== null || !draft) return;
  const hasUnstoredChanges = draft.record.value !== known.get(id)?.record;
  known.delete(id);
  if (hasUnstoredChanges) writeChanges();
  else removeDrafts([draft], `Another tab removed ${draft.title}.`);
}

export function keepDrafts(): void {
  const unread = new Map<string, string>();
  try {
    for (const [key, entry] of Object.entries<string>(localStorage)) {
      const id = key.slice(prefix.length);
      if (key.startsWith(prefix) && !receive(id, entry)) unread.set(id, entry);
    }
  } catch {
    storeFailed.value = true;
  }
  reportUnread(unread);
  watch(
    () => [placeholder.value, placeholder.value.record.value] as const,
    ([draft], [before]) => {
      if (draft === before) join(draft);
    },
    { flush: "sync" },
  );
  watch(() => kept.value.map((draft) => draft.record.value), writeChanges);
  window.addEventListener("storage", followOtherTab);
  window.addEventListener("beforeunload", (event) => {
    if (storeFailed.value) event.preventDefault();
  });
}
