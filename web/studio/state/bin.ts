// Levels that were removed. They stay in this browser until the bin is emptied.
import { shallowRef } from "vue";
import { type DraftRecord, newId } from "./draft.ts";
import { readEntry, writeEntry } from "./entry.ts";
import { folderName } from "./place.ts";

export interface Binned {
  key: string;
  record: DraftRecord;
}

/** Those that the storage had no room for, which last until a reload. */
const unstored = new Map<string, DraftRecord>();

/** The newest first. */
export const bin = shallowRef<Binned[]>([]);

// One address may serve several folders in turn.
const start = (): string => `tercet-studio:bin:${encodeURIComponent(folderName.value ?? "")}:`;

function storedEntries(): Binned[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(start()))
      .flatMap((key) => {
        const record = readEntry(localStorage.getItem(key) ?? "");
        return typeof record === "string" ? [] : { key, record };
      });
  } catch {
    return [];
  }
}

export function readBin(): void {
  const all = [...storedEntries(), ...[...unstored].map(([key, record]) => ({ key, record }))];
  bin.value = all.toSorted((a, b) => b.key.localeCompare(a.key));
}

/** Gives their keys, and whether they will outlast a reload. */
export function putInBin(records: DraftRecord[]): { keys: string[]; lasting: boolean } {
  const keys = records.map((record) => {
    const key = `${start()}${Date.now()}-${newId()}`;
    try {
      localStorage.setItem(key, writeEntry(record));
    } catch {
      unstored.set(key, record);
    }
    return key;
  });
  return { keys, lasting: !keys.some((key) => unstored.has(key)) };
}

export function takeFromBin(keys: string[]): void {
  for (const key of keys) if (!unstored.delete(key)) localStorage.removeItem(key);
  readBin();
}
