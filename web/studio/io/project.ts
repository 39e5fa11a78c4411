// Opens a folder or a zip file that has a pack.json, whose files keep their paths and their rulebooks.
import { type FileIdentity, readPack } from "../engine/calls.ts";
import type { FileText, PackFacts } from "../engine/types.ts";
import { asFolder, refreshArt } from "../game/art.ts";
import { takeArtOfPack } from "../game/choose-art.ts";
import { putInBin } from "../state/bin.ts";
import { companionAt, otherKinds } from "../state/companions.ts";
import { Draft } from "../state/draft.ts";
import { packFile, packFileName } from "../state/pack-file.ts";
import { addCompanion, admit, current, kept, nextOrder } from "../state/pack.ts";
import { notify } from "../state/notices.ts";
import { folderToken } from "../state/place.ts";
import { settings } from "../state/settings.ts";
import { counted } from "../ui/words.ts";
import { baseName } from "./file-names.ts";

type Found = FileText & FileIdentity;

export const isLevel = (file: Found): boolean => file.may_be_level && !file.may_be_rulebook;

const isPack = ({ kind, path }: Found): boolean =>
  kind === "pack" && baseName(path) === packFileName;

export const isProject = (files: Found[]): boolean => files.some(isPack);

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

/** A bot file, a calibration or a translation that was chosen by itself. */
export function openCompanion({ path, text, kind }: Found): void {
  const open = companionAt(path);
  if (open) open.commit(text);
  const file = open ?? addCompanion(text, path);
  if (kind === "bot") settings.bot = file.path;
  if (kind === "calibration") Object.assign(settings, { calibration: file.path, bot: "" });
  notify(`Opened the ${kind} ${file.path}.`);
}

/** The name of a chosen folder is in each of its files' paths. */
function sharedFolder(paths: string[]): string {
  const top = /^[^/]*\//.exec(paths[0] ?? "")?.[0];
  if (top === undefined || !paths.every((path) => path.startsWith(top))) return "";
  return top + sharedFolder(paths.map((path) => path.slice(top.length)));
}

/** None if it has an error, which the top bar will show. */
function factsOfPack(found: Found[]): PackFacts | undefined {
  const [pack] = found.filter(isPack).toSorted((a, b) => a.path.length - b.path.length);
  try {
    return pack && readPack(pack.text, pack.path);
  } catch {
    return undefined;
  }
}

/** `chosen` are the files that those were found among. Gives sentences about what it did. */
export async function openProject(found: Found[], chosen: File[]): Promise<string[]> {
  const pack = factsOfPack(found);
  const art = [pack?.theme && asFolder(pack.theme), pack?.icon].flatMap((path) => path ?? []);
  const inside = art.filter((path) => !/^(\.\.)?\//.test(path));
  const top = sharedFolder([...found.map(({ path }) => path), ...inside]);
  if (pack && !folderToken) await takeArtOfPack(pack, chosen, top);
  const sentences = openFilesOfPack(
    found.map((file) => ({ ...file, path: file.path.slice(top.length) })),
  );
  await refreshArt();
  return sentences;
}

function openFilesOfPack(files: Found[]): string[] {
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
