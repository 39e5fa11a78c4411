// Saves only what the command line reads: a level with errors stays a draft.
import { zipSync } from "fflate";
import type { Files } from "../../game/bundle.ts";
import { download } from "../../game/download.ts";
import { flattened, withMembers } from "../engine/calls.ts";
import { packArt } from "../game/art.ts";
import { companionAt, companions } from "../state/companions.ts";
import type { Draft } from "../state/draft.ts";
import { notify, reportError } from "../state/notices.ts";
import { emptyPack, packFile, packFileName } from "../state/pack-file.ts";
import { drafts } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { baseName, fileNameOf, freePath } from "./file-names.ts";

/** Says why not, if some draft has an error. */
export function areValid(checked: Draft[], what: string): boolean {
  const faulty = checked.find((draft) => draft.freshGlance.played === null);
  const error = faulty?.inspection.errors[0];
  const holds = (): boolean =>
    drafts.value.some((draft) => draft === faulty && draft.inspection.errors.length > 0);
  if (faulty && error)
    notify(`${what}: ${faulty.title} has an error. ${error.message}`, { kind: "error", holds });
  return !faulty;
}

/** Of a valid level that travels alone, and so takes in its rulebooks. */
export function ownText(draft: Draft): string {
  if (draft.freshGlance.rulebooks.length === 0) return draft.text;
  return flattened(draft.text, draft.path, (path) => companionAt(path)?.text);
}

export function saveLevel(draft: Draft): void {
  if (areValid([draft], "Not saved")) download(baseName(fileNameOf(draft)), ownText(draft));
}

/** With a pack.json, which keeps the order. */
function packTexts(): Map<string, string> {
  const texts = new Map(companions.value.map(({ path, text }) => [path, text]));
  const taken = new Set([packFileName, ...texts.keys()].map((path) => path.toLowerCase()));
  const levels = drafts.value.map((draft) => {
    const name = fileNameOf(draft)
      .replace(/^\.+/, "")
      .replace(/(\.json)?$/, ".json");
    const path = freePath(name, taken);
    taken.add(path.toLowerCase());
    texts.set(path, draft.text);
    return path;
  });
  const curve = settings.curve.length > 0 ? settings.curve : null;
  if (!packFile.value) texts.set(packFileName, withMembers(emptyPack, { curve, levels }));
  return texts;
}

export function savePack(): void {
  if (!areValid(drafts.value, "The pack was not saved")) return;
  const texts = [...packTexts()].map(
    ([path, text]) => [path, new TextEncoder().encode(text)] as const,
  );
  const save = (art: Files): void => {
    download("pack.zip", new Uint8Array(zipSync(Object.fromEntries([...art, ...texts]))));
  };
  packArt().then(save, (error: unknown) => {
    save(new Map());
    reportError("The pack was saved without its theme and icon", error);
  });
}
