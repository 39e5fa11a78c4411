// The rulebooks that have been opened since the page loaded, for the levels that extend them.
import { flattened } from "../engine/calls.ts";
import { baseName } from "./file-names.ts";

interface Candidate {
  path: string;
  text: string;
}

/** By their paths, for each time that files were opened. The latest comes first. */
const batches: Map<string, Candidate>[] = [];

/** Those that some level has asked for. */
export const extended = new WeakSet<Candidate>();

export function rememberRulebooks(files: Candidate[]): void {
  if (files.length > 0) batches.unshift(new Map(files.map((file) => [file.path, file])));
}

/** A browser hides the folders above what was chosen, so less of a path may have to do. */
function find(path: string): Candidate | undefined {
  const spellings = [path, path.replace(/^(\.\.\/)+/, ""), baseName(path)];
  return batches.flatMap((batch) => spellings.flatMap((each) => batch.get(each) ?? []))[0];
}

/**
 * The text for a draft: a level with `extends` takes in its rulebooks, and any other is unchanged.
 * @throws Error if a rulebook has not been opened, or if the whole has an error.
 */
export function withRulebooks(text: string, path: string): string {
  const asked: string[] = [];
  const open = (wanted: string): string | undefined => {
    asked.push(wanted);
    const found = find(wanted);
    if (found) extended.add(found);
    return found?.text;
  };
  try {
    const whole = flattened(text, path, open);
    return asked.length > 0 ? whole : text;
  } catch (cause) {
    if (asked.length === 0) return text;
    const missing = asked.find((wanted) => !find(wanted));
    if (missing === undefined) throw cause;
    const advice = "Open that file first, or both at once in a folder or a zip file.";
    throw new Error(`It extends the rulebook ${missing}. ${advice}`, { cause });
  }
}
