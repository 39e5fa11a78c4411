import { type JsonSource, jsonText, wrongType } from "./arguments.ts";
import { type Pointer, sized } from "./engine.ts";
import type { Problem } from "./errors.ts";
import { Handle } from "./handle.ts";
import { engine } from "./loader.ts";

const levelBytes = 32 << 10;
const handles = new WeakMap<Level, Handle>();

/** A checked level. It never changes, and any number of games can share it. */
export class Level {
  // Keeps TypeScript from taking any object with the same methods for a Level.
  declare private readonly brand: never;

  /** @throws TercetError with every problem that the level has. */
  constructor(source: JsonSource) {
    const text = jsonText("The level", source);
    const handle = new Handle(
      () => engine().call("tercet_level_read", ...sized(text)),
      () => levelBytes + 3 * text.length,
    );
    handle.use();
    handles.set(this, handle);
    // Vue leaves frozen objects alone; its proxy would not be the key of the handle.
    Object.freeze(this);
  }

  /** What reading this level skips, such as blank cells. */
  static readingWarnings(source: JsonSource): Problem[] {
    const json = engine().call("tercet_reading_warnings", ...sized(jsonText("The level", source)));
    return JSON.parse(engine().takeText(json)) as Problem[];
  }

  /** The text of a level file. */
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
