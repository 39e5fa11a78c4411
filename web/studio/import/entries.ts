// The rows of the dialog: what the files use, and what the mapping says of each.
import type { Mapping, Table } from "./types.ts";

export interface Entry {
  /** As the mapping spells it. */
  name: string;
  /** Undefined if the mapping does not say, and null if it leaves the thing out. */
  value: unknown;
  /** What its own name stands for, or "?". Undefined if only the mapping has it. */
  usual: unknown;
}

export const undecided = "?";

/** A mapping reads names in any letter case, but for a tile of one letter. */
const spelling = (table: Table, name: string): string =>
  table === "tiles" && name.length === 1 ? name : name.toLowerCase();

export function entriesOf(table: Table, draft: Mapping, mapping: Mapping): Entry[] {
  const found = new Map(Object.entries(draft[table] ?? {}));
  const given = new Map(Object.entries(mapping[table] ?? {}));
  const others = new Set([...given.keys()].filter((name) => !found.has(name)));
  const entries = [...found].map(([own, usual]): Entry => {
    const isAlike = (other: string): boolean => spelling(table, other) === spelling(table, own);
    const name = given.has(own) ? own : ([...others].find(isAlike) ?? own);
    others.delete(name);
    return { name, value: given.get(name), usual };
  });
  return [
    ...entries,
    ...[...others].map((name) => ({ name, value: given.get(name), usual: undefined })),
  ];
}

/** As a person would type it, where there is such a way. */
export function typedForm(value: unknown): string {
  if (value === undefined || value === null || value === undecided) return "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** As in "jelly, red 20". */
export function typedGoals(goals: unknown): string {
  if (typeof goals !== "object" || goals === null) return typedForm(goals);
  const words = Object.entries(goals).map(([name, target]) => {
    if (target === "all") return name;
    return typeof target === "number" ? `${name} ${target}` : undefined;
  });
  return words.includes(undefined) ? typedForm(goals) : words.join(", ");
}
