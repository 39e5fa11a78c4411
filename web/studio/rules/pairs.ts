// Which entry of `combinations` a pair of specials takes.
import { predefinedSpecials } from "./names.ts";
import type { Elements } from "./types.ts";
import { namesIn } from "./uses.ts";

/** The table's rows. A family stands for those of its members that no entry names. */
export function membersOf({ specials, combinations }: Elements): string[] {
  const named = namesIn({ combinations: combinations.map(({ of }) => ({ of, does: [] })) });
  const own = Object.entries(specials)
    .filter(([, { combines }]) => combines !== false)
    .map(([name, { family }]) => (named.has(name) ? name : (family ?? name)));
  return [...new Set([...own, ...predefinedSpecials, ...named, "any", "gem"])].toSorted(
    (a, b) => ["any", "gem"].indexOf(a) - ["any", "gem"].indexOf(b),
  );
}

export interface Fit {
  /** Of the first entry that fits, or -1. */
  index: number;
  /** Of the first entry that names just these two, or -1. */
  exact: number;
}

export function fitOf(one: string, other: string, { specials, combinations }: Elements): Fit {
  const fits = (name: string, member: string): boolean =>
    name === member || name === specials[member]?.family || (name === "any" && member !== "gem");
  const find = (test: typeof fits): number =>
    combinations.findIndex(
      ({ of: [first, second] }) =>
        (test(first, one) && test(second, other)) || (test(first, other) && test(second, one)),
    );
  return { index: find(fits), exact: find((name, member) => name === member) };
}
