// What web/studio/wasm/import.cpp takes and gives.
import type { FileText, Problem } from "../engine/types.ts";

export interface Question {
  job: "rows" | "xml" | "zlib" | "gzip" | "zstd";
  /** A file's text, or packed bytes in hexadecimal. */
  input: string;
  /** The separator of cells, or the most bytes to unpack. */
  detail: string;
}

export type Outcome = { value: unknown } | { refusal: string; line: number };

export interface ImportFiles {
  sources: FileText[];
  /** Tilesets, templates, levels in files of their own, and rulebooks that came along. */
  neighbors: FileText[];
  /** Those of the pack. */
  rulebooks: FileText[];
}

export type Table = "level" | "tiles" | "layers" | "properties";
export type Mapping = Partial<Record<Table, Record<string, unknown>>> & { blank?: unknown };

interface Reply {
  errors?: Problem[];
  /** The paths of the neighbors that were read. */
  opened: string[];
}

export interface Survey extends Reply {
  draft?: Mapping;
  /** Each tile, with the place of its first use. */
  sightings?: (Problem & { name: string; count: number })[];
  /** Those that a property can give. */
  keys?: string[];
}

export interface ImportedLevel extends FileText {
  /** The rulebooks that it names, from the top of the project. */
  extends: string[];
  /** It has taken in a rulebook that the pack does not have. */
  holds_rulebook: boolean;
}

export interface Imported extends Reply {
  levels?: ImportedLevel[];
  warnings?: Problem[];
}
