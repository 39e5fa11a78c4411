// Saves only what the command line reads: a level with errors stays a draft.
import { zipSync } from "fflate";
import type { Draft } from "../state/draft.ts";
import { notify } from "../state/notices.ts";
import { drafts } from "../state/pack.ts";
import { download } from "./download.ts";

/** As `tercet` sorts a folder, with 9 before 10. */
export const byFileName = new Intl.Collator("en", { numeric: true }).compare;

export function slugOf(name: string | undefined): string {
  const words = name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "level";
}

export function fileNameOf(draft: Draft): string {
  return draft.record.value.file ?? `${slugOf(draft.shown?.design.keys.name)}.json`;
}

/** Says why not, if some draft has an error. */
export function areValid(checked: Draft[], what: string): boolean {
  const faulty = checked.find((draft) => draft.inspection.errors.length > 0);
  const error = faulty?.inspection.errors[0];
  if (faulty && error)
    notify(`${what}: ${faulty.title} has an error. ${error.message}`, { kind: "error" });
  return !faulty;
}

export function saveLevel(draft: Draft): void {
  if (areValid([draft], "Not saved")) download(fileNameOf(draft), draft.text);
}

/** A folder's order is that of its names, so they are numbered unless they already have theirs. */
function namesInOrder(pack: Draft[]): string[] {
  const names = pack.map((draft) => fileNameOf(draft).replace(/^\.+/, ""));
  const numbers = names.map((name) => Number(/^\d+/.exec(name)?.[0] ?? NaN));
  const digits = Math.max(2, String(pack.length).length);
  const isOrdered = names.every((name, index) => {
    const before = names[index - 1];
    if (before === undefined || Number(numbers[index - 1]) < Number(numbers[index])) return true;
    return before < name && byFileName(before, name) < 0;
  });
  return names
    .map((name, index) =>
      isOrdered ? name : `${String(index + 1).padStart(digits, "0")}-${name.replace(/^\d+-/, "")}`,
    )
    .map((name) => (name.endsWith(".json") ? name : `${name}.json`));
}

export function savePack(): void {
  const pack = drafts.value;
  if (!areValid(pack, "The pack was not saved")) return;
  const files = namesInOrder(pack).map(
    (name, index) => [name, new TextEncoder().encode(pack[index]?.text)] as const,
  );
  download("pack.zip", new Uint8Array(zipSync(Object.fromEntries(files))));
}
