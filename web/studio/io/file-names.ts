import type { Draft } from "../state/draft.ts";

/** As `tercet` sorts a folder, with 9 before 10. */
export const byFileName = new Intl.Collator("en", { numeric: true }).compare;

export const baseName = (path: string): string => path.replace(/.*[/\\]/, "");

export const pathOf = (file: File): string => file.webkitRelativePath || file.name;

export const plainPath = (path: string): string =>
  path.replaceAll("\\", "/").replace(/^(\.*\/)+/, "");

export function slugOf(name: string | undefined): string {
  const words = name?.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return words?.join("-").match(/^.{1,60}/u)?.[0] ?? "level";
}

export function fileNameOf(draft: Draft): string {
  return draft.record.value.file ?? `${slugOf(draft.freshGlance.name ?? undefined)}.json`;
}

/** With its slash; empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** `taken` is in lowercase, since some disks do not tell cases apart. */
export function freePath(wanted: string, taken: Set<string>): string {
  const stem = wanted.replace(/\.jsonc?$/i, "");
  let path = /\.json$/i.test(wanted) ? wanted : `${stem}.json`;
  for (let number = 2; taken.has(path.toLowerCase()); number++) path = `${stem}-${number}.json`;
  return path;
}

/** What the file at `from` calls the one at `to`. */
export function pathFrom(from: string, to: string): string {
  const folder = folderOf(from);
  return to.startsWith(folder)
    ? to.slice(folder.length)
    : `../${pathFrom(folder.slice(0, -1), to)}`;
}
