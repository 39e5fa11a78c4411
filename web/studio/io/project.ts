// Opens a folder or a zip file that has a pack.json, whose files keep their paths and their rulebooks.
import type { FileIdentity } from "../engine/calls.ts";
import type { FileText } from "../engine/types.ts";
import { putInBin } from "../state/bin.ts";
import { companionAt, otherKinds } from "../state/companions.ts";
import { Draft } from "../state/draft.ts";
import { packFile, packFileName } from "../state/pack-file.ts";
import { addCompanion, admit, current, kept, nextOrder } from "../state/pack.ts";
import { notify } from "../state/notices.ts";
import { settings } from "../state/settings.ts";
import { counted } from "../ui/words.ts";
import { baseName, folderOf } from "./file-names.ts";

type Found = FileText & FileIdentity;

export const isLevel = (file: Found): boolean => file.may_be_level && !file.may_be_rulebook;

export const isProject = (files: Found[]): boolean =>
  files.some(({ kind, path }) => kind === "pack" && baseName(path) === packFileName);

/** A level is known by its id, or without one by its text. */
export function openTwinOf(draft: Draft): Draft | undefined {
  const { id } = draft.freshGlance;
  return kept.value.find((open) =>
    id === null ? open.text === draft.text : open.freshGlance.id === id,
  );
}

/** The old text goes to the bin. Returns whether there was a difference. */
export function replaceText(open: Draft, text: string): boolean {
  if (open.text === text) return false;
  if (open.isLevel) putInBin([open.record.value]);
  open.commit(text);
  return true;
}

/** A bot file or a calibration that was chosen by itself. */
export function openCompanion({ path, text, kind }: Found): void {
  const open = companionAt(path);
  if (open) open.commit(text);
  const file = open ?? addCompanion(text, path);
  if (kind === "bot") settings.bot = file.path;
  if (kind === "calibration") Object.assign(settings, { calibration: file.path, bot: "" });
  notify(`Opened the ${kind} ${file.path}.`);
}

/** The name of a chosen folder is in each of its files' paths. */
function withoutTopFolder(files: Found[]): Found[] {
  const top = /^[^/]*\//.exec(folderOf(files[0]?.path ?? ""))?.[0];
  if (top === undefined || !files.every(({ path }) => path.startsWith(top))) return files;
  return withoutTopFolder(files.map((file) => ({ ...file, path: file.path.slice(top.length) })));
}

/** Gives sentences about what it did. */
export function openProject(found: Found[]): string[] {
  const files = withoutTopFolder(found);
  const isCompanion = (file: Found): boolean =>
    file.may_be_rulebook || otherKinds.includes(file.kind);
  let replaced = 0;
  for (const { path, text, kind } of files.filter(isCompanion)) {
    const open = companionAt(path);
    if (open) replaced += Number(replaceText(open, text) && kind !== "pack");
    else if (kind !== "pack" || !packFile.value) addCompanion(text, path);
  }

  const first = nextOrder();
  const arriving: Draft[] = [];
  const opened = files.filter(isLevel).map(({ path, text }, index) => {
    const draft = new Draft({ text, file: path, order: first + index });
    const twin = openTwinOf(draft);
    if (!twin) return (arriving[arriving.length] = draft);
    replaced += Number(replaceText(twin, text));
    if (!kept.value.some((level) => level.path === path)) twin.update({ file: path });
    return twin;
  });
  admit(...arriving);
  current.value = kept.value.find((level) => opened.includes(level)) ?? current.value;
  return [
    `Opened a pack of ${counted(opened.length, "level")}.`,
    ...(replaced > 0
      ? [`It replaced ${counted(replaced, "open file")}. Old levels are in the bin.`]
      : []),
  ];
}
