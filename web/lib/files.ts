// How the module gets the rulebooks that a level extends.
import { type JsonSource, wrongType } from "./arguments.ts";
import { type Engine, type Pointer, sized, zeroTerminated } from "./engine.ts";

/** Gives the rulebook at a path, or nothing if there is none. */
export type OpenFile = (path: string) => JsonSource | null | undefined;

/** Rulebooks by their paths. */
export type Files =
  OpenFile | ReadonlyMap<string, JsonSource> | Readonly<Record<string, JsonSource>>;

/** @internal */
export function openerOf(files: Files): OpenFile {
  const given: unknown = files;
  if (typeof given === "function") return files as OpenFile;
  if (given instanceof Map) return (path) => given.get(path) as JsonSource | undefined;
  if (typeof given !== "object" || !given || given instanceof Promise || Array.isArray(given))
    throw wrongType("files", "a function, a Map or an object of paths", given);
  return (path) =>
    Object.entries(given as Record<string, JsonSource>).find(([key]) => key === path)?.[1];
}

/** Answers for the level that is being read. */
let answer: (path: Pointer, size: Pointer) => Pointer = () => 0;

/** @internal */
export const fileImports = {
  open_file: (_context: Pointer, path: Pointer, size: Pointer): Pointer => answer(path, size),
};

/**
 * Gives a `tercet_level`, or throws whatever `open` has thrown.
 * @internal
 */
export function readLevel(
  engine: Engine,
  text: string | Uint8Array,
  path: string,
  open: (path: string) => string | Uint8Array | undefined,
): Pointer {
  const outer = answer;
  const copies: Pointer[] = [];
  const thrown: unknown[] = [];
  answer = (wanted, size) => {
    // An exception must not pass through the module, which could not clean up after it.
    try {
      const found = thrown.length > 0 ? undefined : open(engine.string(wanted));
      if (found === undefined) return 0;
      const [bytes, length] = sized(found);
      const copy = engine.copyIn(bytes);
      copies.push(copy);
      engine.setWord(size, length);
      return copy;
    } catch (error) {
      thrown.push(error);
      return 0;
    }
  };
  try {
    return engine.call("library_level_read", ...sized(text), zeroTerminated(path));
  } catch (error) {
    throw thrown.length > 0 ? thrown[0] : error;
  } finally {
    answer = outer;
    for (const copy of copies) engine.exports.free(copy);
  }
}
