// Opens levels, rulebooks, replays, folders and zip files. Each level becomes a new draft.
import { type FileIdentity, identify, inspect } from "../engine/calls.ts";
import { isArtName } from "../game/choose-art.ts";
import { isImportName, isSourceName } from "../import/names.ts";
import { dialog, showReplay } from "../state/dialog.ts";
import { otherKinds } from "../state/companions.ts";
import { Draft } from "../state/draft.ts";
import { notify, reportError } from "../state/notices.ts";
import { addDraft, current } from "../state/pack.ts";
import { counted } from "../ui/words.ts";
import { baseName, byFileName, pathOf, plainPath } from "./file-names.ts";
import {
  isLevel,
  isProject,
  openCompanion,
  openProject,
  openTwinOf,
  replaceText,
} from "./project.ts";
import { extended, rememberRulebooks, withRulebooks } from "./rulebooks.ts";

/** That of a replay. A level's own is lower, and the engine names it. */
const maxFileBytes = 16 << 20;
const maxFiles = 1000;

/** Keeps a byte-order mark, so that a saved file has the bytes that it came with. */
export const utf8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** A file that was found in a folder or a zip file, rather than chosen by itself. */
export class FoundFile extends File {}

const isLevelPath = (path: string): boolean => /\.json$/i.test(path) && !/(^|\/)\./.test(path);
const isWantedPath = (path: string): boolean =>
  isLevelPath(path) || (isImportName(path) && !/(^|\/)\./.test(path));
export const isTakenFromFolder = (path: string): boolean => isWantedPath(path) || isArtName(path);
/** Only a pack has a use for these. */
const isArtOnly = (file: File): boolean => isFound(file) && !isWantedPath(pathOf(file));
const isFound = (file: File): boolean =>
  file instanceof FoundFile || Boolean(file.webkitRelativePath);

/** A level that is open already is not added again. A link, which has no file, replaces nothing. */
export function openLevel(text: string, file: string | null): Draft | undefined {
  const twin = openTwinOf(new Draft({ text, file, order: 0 }));
  if (twin && (file !== null || twin.text === text)) {
    if (replaceText(twin, text))
      notify(`${file ?? ""} replaced the open level with its id. The old one is in the bin.`);
    return (current.value = twin);
  }
  const { design, errors } = inspect(text);
  if (design) return addDraft(text, file);
  const { place, message } = errors[0] ?? {};
  notify(`Cannot open ${file ?? "the link"}: ${place ? `${place}: ` : ""}${message ?? ""}`, {
    kind: "error",
    action: place ? { label: "Open it as text", run: () => addDraft(text, file) } : undefined,
  });
  return undefined;
}

interface Opened {
  draft: Draft;
  /** Its file has `extends`, and the draft holds all that it inherits. */
  inherits: boolean;
}

function openText({ name, path, text, kind }: ReadFile): Opened | undefined {
  try {
    if (kind === "replay") {
      showReplay(text, "Replay");
      return undefined;
    }
    const whole = withRulebooks(text, path);
    const draft = openLevel(whole, name);
    return draft && { draft, inherits: whole !== text };
  } catch (error) {
    reportError(`Cannot open ${name}`, error);
    return undefined;
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Error("It is not UTF-8 text. Levels and replays are JSON files in UTF-8.");
  }
}

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > maxFileBytes) throw new Error("It is larger than the limit of 16 MiB.");
  return new Uint8Array(await file.arrayBuffer());
}

async function unzip(archive: Uint8Array): Promise<File[]> {
  const zip = await import("./zip.ts");
  const entries = await zip.unzip(archive, isLevelPath, maxFileBytes).catch((cause: unknown) => {
    throw new Error("It is no zip file, or a damaged one.", { cause });
  });
  if (!entries) throw new Error("It unpacks to more than the limit of 16 MiB.");
  if (entries.length === 0) throw new Error("It holds no .json file.");
  return entries.map(([path, bytes]) => new FoundFile([bytes], path));
}

interface ReadFile extends FileIdentity {
  name: string;
  path: string;
  text: string;
  found: boolean;
}

async function readEach(files: File[]): Promise<ReadFile[]> {
  if (files.length > maxFiles) throw new Error(`There are more than ${maxFiles} files.`);
  const texts: ReadFile[] = [];
  for (const file of files.toSorted((a, b) => byFileName(pathOf(a), pathOf(b)))) {
    const name = baseName(file.name);
    const path = plainPath(pathOf(file));
    const found = isFound(file);
    try {
      const bytes = await bytesOf(file);
      if (/\.zip$/i.test(name)) texts.push(...(await readEach(await unzip(bytes))));
      else {
        const text = decode(bytes);
        texts.push({ name, path, text, found, ...identify(text) });
      }
    } catch (error) {
      reportError(`Cannot open ${name}`, error);
    }
  }
  return texts;
}

function describePassedOver(names: string[]): string {
  const shown = 5;
  const more = names.length > shown ? ` and ${names.length - shown} more` : "";
  const what = names.length === 1 ? "is not a level" : "are not levels";
  return `Passed over ${names.slice(0, shown).join(", ")}${more}, which ${what}.`;
}

function summarize(opened: Opened[], rulebooks: number, passedOver: string[]): void {
  const heirs = opened.filter(({ inherits }) => inherits).length;
  const and = rulebooks > 0 ? ` and ${counted(rulebooks, "rulebook")}` : "";
  const sentences = [
    opened.length === 0 && rulebooks > 0
      ? `Opened ${counted(rulebooks, "rulebook")}, for the levels that you open next.`
      : `Opened ${counted(opened.length, "level")}${and}.`,
  ];
  if (heirs > 0)
    sentences.push("A level with a rulebook now holds its own copy of it, and is saved that way.");
  if (passedOver.length > 0) sentences.push(describePassedOver(passedOver));
  if (sentences.length > 1 || opened.length > 1 || rulebooks > 0) notify(sentences.join(" "));
}

const holdsLevels = (texts: ReadFile[]): boolean => isProject(texts) || texts.some(isLevel);

export async function openFiles(files: File[] | Promise<File[]>): Promise<void> {
  try {
    const all = await files;
    const chosen = all.filter((file) => !isArtOnly(file));
    const sources = chosen.filter(({ name }) => isSourceName(name));
    const isImport = dialog.value?.kind === "import" || !sources.every(isFound);
    const own = isImport ? [] : chosen.filter((file) => !isFound(file) || !isImportName(file.name));
    const texts = await readEach(own);
    // A folder of levels may also hold the sheet that they came from.
    if (isImport || (sources.length > 0 && !holdsLevels(texts))) {
      dialog.value = { kind: "import", files: chosen };
      return;
    }
    if (own.length === 0) throw new Error("There is no .json file among them.");
    if (isProject(texts)) {
      notify((await openProject(texts, all)).join(" "));
      return;
    }
    const candidates = texts.filter((file) => file.may_be_rulebook);
    rememberRulebooks(candidates);
    const opened: Opened[] = [];
    const passedOver: string[] = [];
    let rulebooks = 0;
    // The levels come first, since they show which of the other files are their rulebooks.
    for (const file of [...texts.filter((each) => !each.may_be_rulebook), ...candidates]) {
      if (file.kind === "rulebook" || extended.has(file)) rulebooks++;
      else if (!file.found && otherKinds.includes(file.kind)) openCompanion(file);
      else if (file.found && !file.may_be_level) passedOver.push(file.name);
      else opened.push(...[openText(file) ?? []].flat());
    }
    if (opened[0]) current.value = opened[0].draft;
    summarize(opened, rulebooks, passedOver.sort(byFileName));
  } catch (error) {
    reportError("Cannot open these files", error);
  }
}
