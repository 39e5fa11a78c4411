// Reads the files that were chosen for an import, and tells what each is for.
import { identify } from "../engine/calls.ts";
import type { FileText } from "../engine/types.ts";
import { pathOf } from "../io/file-names.ts";
import { bytesOf, utf8 } from "../io/open.ts";
import { reportError } from "../state/notices.ts";
import { isImportName, isSourceName } from "./names.ts";

export interface ChosenFile extends FileText {
  role: "source" | "mapping" | "neighbor";
}

/** Tiled saves maps as .json too. */
const isTiledMap = (text: string): boolean =>
  /"orientation"\s*:/.test(text) && /"layers"\s*:\s*\[/.test(text);

function roleOf(path: string, text: string): ChosenFile["role"] {
  if (isImportName(path)) return isSourceName(path) ? "source" : "neighbor";
  if (isTiledMap(text)) return "source";
  return identify(text).kind === "mapping" ? "mapping" : "neighbor";
}

function textOf(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Error("It is not UTF-8 text. Save a sheet as CSV in UTF-8. Pictures are not needed.");
  }
}

/** None if it cannot be read, which a notice says. */
export async function readChosen(file: File): Promise<ChosenFile | undefined> {
  const path = pathOf(file).replace(/^\/+/, "");
  try {
    const text = textOf(await bytesOf(file));
    return { path, text, role: roleOf(path, text) };
  } catch (error) {
    reportError(`Cannot import ${path}`, error);
    return undefined;
  }
}
