// Changes to a piece's traits, with what must change along with them.
import { setTables } from "./edits.ts";
import { elements } from "./level.ts";
import { tokensOf } from "./sentences.ts";
import { mapped } from "./tables.ts";
import { haveOneShape, isLarge, partsOfToken } from "./tokens.ts";
import type { PieceKind, Traits } from "./types.ts";

export function setTraits(name: string, change: Partial<Traits>): boolean {
  return setTraitsOf([name], change);
}

export function setTraitsOf(names: string[], change: Partial<Traits>): boolean {
  const pieces = mapped(elements.value.pieces, (name, traits) => [
    name,
    names.includes(name) ? { ...traits, ...change } : traits,
  ]);
  return setTables({ pieces });
}

const becomes = ({ on = {} }: Traits, name: string): boolean =>
  Object.values(on)
    .flat()
    .flatMap(({ become }) => (become ? tokensOf(become) : []))
    .some((token) => partsOfToken(token).base === name);

/** The piece and its other stages of the same shape, which could not be reshaped one by one. */
export function stagesOf(name: string): string[] {
  const { pieces } = elements.value;
  const stages = new Set([name]);
  for (const stage of stages) {
    const one = pieces[stage];
    if (!one) continue;
    for (const [otherName, other] of Object.entries(pieces)) {
      const areLinked = becomes(one, otherName) || becomes(other, stage);
      const areKin = isLarge(one) || (one.family !== undefined && one.family === other.family);
      if (areLinked && areKin && haveOneShape(one, other)) stages.add(otherName);
    }
  }
  return [...stages];
}

/** Without the traits that only another kind can have. */
export function asKind(kind: PieceKind): Partial<Traits> {
  return {
    kind: kind === "piece" ? undefined : kind,
    ...(kind !== "piece" && { loose: undefined, exits: undefined }),
    ...(kind !== "cover" && { hides: undefined }),
    ...(kind === "floor" ? { needs: undefined } : { buried: undefined, carried: undefined }),
  };
}
