// A draft as the browser stores it. Entries of every released version must go on opening.
import { holds, isNewer, lowestVersion } from "../io/versions.ts";
import type { DraftRecord } from "./draft.ts";

/** The draft's id follows it in the key. */
export const prefix = "tercet-studio:draft:";
const versions: Record<keyof DraftRecord, number> = { text: 1, file: 1, order: 1 };

export function writeEntry({ text, file, order }: DraftRecord): string {
  const parts = { text, file, order };
  return JSON.stringify({ tercet_draft: lowestVersion(versions, Object.keys(parts)), ...parts });
}

export function readEntry(entry: string): DraftRecord | "newer" | "damaged" {
  try {
    const { tercet_draft, ...parts } = JSON.parse(entry) as Record<string, unknown>;
    if (isNewer(versions, tercet_draft)) return "newer";
    if (!holds(versions, tercet_draft, Object.keys(parts))) return "damaged";
    const { text, file, order } = parts;
    const isFile = file === null || typeof file === "string";
    if (typeof text === "string" && typeof order === "number" && isFile)
      return { text, file, order };
  } catch {
    // It is not a JSON object.
  }
  return "damaged";
}
