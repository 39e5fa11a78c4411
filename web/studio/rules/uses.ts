// Finds and replaces the names that elements use.
import { partsOf, wholeArea } from "./areas.ts";
import { mapped } from "./tables.ts";
import type { Area, Choices, Effect, Elements, SpecialTraits, Traits } from "./types.ts";

type Renaming = (name: string) => string;

const inToken = (token: string, rename: Renaming): string =>
  token.replace(/(?<=^|\+)[a-z]\w*[a-z]/, rename);

function inChoices(choices: Choices, rename: Renaming): Choices {
  if (typeof choices === "string") return inToken(choices, rename);
  return mapped(choices, (token, weight) => [inToken(token, rename), weight]);
}

const inArea = (area: Area, rename: Renaming): Area =>
  wholeArea(
    partsOf(area).map((part) =>
      typeof part === "object" && "piece" in part ? { piece: rename(part.piece) } : part,
    ),
  );

function inEffects(effects: Effect[], rename: Renaming): Effect[] {
  return effects.map((effect) => {
    const copy = { ...effect };
    for (const key of ["blast", "convert", "move", "in"] as const)
      copy[key] &&= inArea(copy[key], rename);
    for (const key of ["place", "become"] as const) copy[key] &&= inChoices(copy[key], rename);
    for (const key of ["count", "to", "unless"] as const) copy[key] &&= rename(copy[key]);
    if (Array.isArray(copy.does)) copy.does = inEffects(copy.does, rename);
    return copy;
  });
}

const inSpecial = (special: SpecialTraits, rename: Renaming): SpecialTraits => ({
  ...special,
  family: special.family && rename(special.family),
  does: special.does && inEffects(special.does, rename),
});

const inPiece = (piece: Traits, rename: Renaming): Traits => ({
  ...piece,
  family: piece.family && rename(piece.family),
  drained_by: piece.drained_by && rename(piece.drained_by),
  on: piece.on && mapped(piece.on, (trigger, list) => [trigger, inEffects(list, rename)]),
});

/** Boosters keep their own names, which are a set apart. */
export function renamed(elements: Elements, rename: Renaming): Elements {
  return {
    specials: mapped(elements.specials, (name, each) => [rename(name), inSpecial(each, rename)]),
    pieces: mapped(elements.pieces, (name, each) => [rename(name), inPiece(each, rename)]),
    boosters: mapped(elements.boosters, (name, does) => [name, inEffects(does, rename)]),
    combinations: elements.combinations.map(({ of, does }) => ({
      of: [rename(of[0]), rename(of[1])],
      does: inEffects(does, rename),
    })),
  };
}

/** Every name that these elements have or use. */
export function namesIn(some: Partial<Elements>): Set<string> {
  const names = new Set<string>();
  renamed({ specials: {}, pieces: {}, boosters: {}, combinations: [], ...some }, (name) => {
    names.add(name);
    return name;
  });
  return names;
}

const withCargo = (effects: Effect[]): Effect[] =>
  effects.flatMap((effect) => [
    effect,
    ...(Array.isArray(effect.does) ? withCargo(effect.does) : []),
  ]);

export function countersIn({ specials, pieces, boosters, combinations }: Elements): string[] {
  const effects = [
    ...Object.values(specials).flatMap(({ does = [] }) => does),
    ...Object.values(pieces).flatMap(({ on = {} }) => Object.values(on).flat()),
    ...Object.values(boosters).flat(),
    ...combinations.flatMap(({ does }) => does),
  ];
  return [...new Set(withCargo(effects).flatMap(({ count }) => count ?? []))];
}

export const familiesIn = (table: Record<string, { family?: string }>): string[] => [
  ...new Set(Object.values(table).flatMap(({ family }) => family ?? [])),
];
