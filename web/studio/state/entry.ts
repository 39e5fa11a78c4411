// A draft as the browser stores it. Entries of every released version must go on opening.
import type { DraftRecord } from "./draft.ts";

/** The draft's id follows it in the key. */
export const prefix = "tercet-studio:draft:";
const version = 1;

export function writeEntry({ text, file, order }: DraftRecord): string {
  return JSON.stringify({ tercet_draft: version, text, file, order });
}

export function readEntry(entry: string): DraftRecord | "newer" | "damaged" {
  try {
    const { tercet_draft, text, file, order } = JSON.parse(entry) as Record<string, unknown>;
    if (typeof tercet_draft === "number" && tercet_draft > version) return "newer";
    const isFile = file === null || typeof file === "string";
    if (tercet_draft === version && typeof text === "string" && typeof order === "number" && isFile)
      return { text, file, order };
  } catch {
    // It is not a JSON object.
  }
  return "damaged";
}
