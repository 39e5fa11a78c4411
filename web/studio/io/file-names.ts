import type { Draft } from "../state/draft.ts";

/** As `tercet` sorts a folder, with 9 before 10. */
export const byFileName = new Intl.Collator("en", { numeric: true }).compare;

export const baseName = (path: string): string => path.replace(/.*[/\\]/, "");

export function slugOf(name: string | undefined): string {
  const words = name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").match(/^.{1,60}/u)?.[0] ?? "level";
}

export function fileNameOf(draft: Draft): string {
  return draft.record.value.file ?? `${slugOf(draft.shown?.design.keys.name)}.json`;
}

/** A folder's order is that of its names, so they are numbered unless they already have theirs. */
export function namesInOrder(pack: Draft[]): string[] {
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
