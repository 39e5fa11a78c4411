import { checkOptions, type JsonSource, jsonText, wrongType } from "./arguments.ts";
import { type Pointer, sized } from "./engine.ts";
import type { Problem } from "./errors.ts";
import type { Tier } from "./events.ts";
import { type Files, openerOf, readLevel } from "./files.ts";
import { Handle } from "./handle.ts";
import { engine } from "./loader.ts";

const levelBytes = 32 << 10;
const handles = new WeakMap<Level, Handle>();

/** For a level that has `extends`. */
export interface LevelOptions {
  /** The level's own, with "/" between folders. The paths in `files` start from where this does. */
  path?: string;
  /** A level may name any path at all, so check the path if you do not trust the level. */
  files?: Files;
}

/** A special that a level defines or inherits. */
export interface OwnSpecial {
  name: string;
  family: string | null;
  /** If so, its pieces are "r+name" and so on. If not, they are its name. */
  colored: boolean;
  fired_by: ("hit" | "tap" | "swap" | "next_step")[];
}

/** A blocker, a cover or a floor that a level defines or inherits. */
export interface OwnPiece {
  name: string;
  family: string | null;
  tier: Tier;
  width: number;
  height: number;
  /** Those that its bare name stands for. */
  layers: number;
  /** A color for each layer, or none at all. */
  needs: string[];
  /** It takes hits and never goes. Its layers are then 1. */
  endless: boolean;
  /** It is a cover that hides what is under it. */
  hides: boolean;
}

interface Rulebook {
  play_mode: "swaps" | "groups";
  specials: OwnSpecial[];
  boosters: string[];
  pieces: OwnPiece[];
  fences: [string, string][];
}

function rulebookOf(level: Level): Rulebook {
  return engine().callForJson("library_level_rulebook", useLevel(level)) as Rulebook;
}

/** It keeps the rulebooks that it was given, so that rebuilding it asks for none again. */
function handleOf(text: string | Uint8Array, { path = "", files }: LevelOptions): Handle {
  if (typeof path !== "string") throw wrongType("The path", "a string", path);
  let length = text.length;
  const bytes = (): number => levelBytes + 3 * length;
  if (files === undefined)
    return new Handle(() => engine().call("tercet_level_read", ...sized(text)), bytes);
  const open = openerOf(files);
  const opened = new Map<string, string | Uint8Array>();
  const openOnce = (wanted: string): string | Uint8Array | undefined => {
    if (opened.has(wanted)) return opened.get(wanted);
    const source = open(wanted);
    if (source === undefined || source === null) return undefined;
    const found = jsonText(`The file ${wanted}`, source);
    opened.set(wanted, found);
    length += found.length;
    return found;
  };
  return new Handle(() => readLevel(engine(), text, path, openOnce), bytes);
}

/** A checked level. It never changes, and any number of games can share it. */
export class Level {
  // Keeps TypeScript from taking any object with the same methods for a Level.
  declare private readonly brand: never;

  /** @throws TercetError with every problem that the level has. */
  constructor(source: JsonSource, options: LevelOptions = {}) {
    checkOptions(options);
    for (const key of Object.keys(options))
      if (key !== "path" && key !== "files")
        throw new TypeError(`Unknown option "${key}". Use path or files.`);
    const handle = handleOf(jsonText("The level", source), options);
    handle.use();
    handles.set(this, handle);
    // Vue leaves frozen objects alone; its proxy would not be the key of the handle.
    Object.freeze(this);
  }

  /** What reading this level skips, such as blank cells. */
  static readingWarnings(source: JsonSource): Problem[] {
    return engine().callForJson(
      "tercet_reading_warnings",
      ...sized(jsonText("The level", source)),
    ) as Problem[];
  }

  get playMode(): "swaps" | "groups" {
    return rulebookOf(this).play_mode;
  }

  /** Its own, sorted by name. */
  get specials(): OwnSpecial[] {
    return rulebookOf(this).specials;
  }

  /** The names of its own, sorted. Each gives a move, as in "use:NAME:c4". */
  get boosters(): string[] {
    return rulebookOf(this).boosters;
  }

  /** Its own blockers, covers and floors, sorted by name. */
  get pieces(): OwnPiece[] {
    return rulebookOf(this).pieces;
  }

  /** The two cells that each fence parts. */
  get fences(): [string, string][] {
    return rulebookOf(this).fences;
  }

  /** The text of a level file, with all that it inherits. */
  toString(): string {
    return engine().takeText(engine().call("tercet_level_write", useLevel(this)));
  }

  /** The same, parsed. */
  toJSON(): Record<string, unknown> {
    return JSON.parse(this.toString()) as Record<string, unknown>;
  }
}

/** @internal */
export function useLevel(level: unknown): Pointer {
  const handle = handles.get(level as Level);
  if (!handle) throw wrongType("The level", "a Level, from `new Level(text)`", level);
  return handle.use();
}
