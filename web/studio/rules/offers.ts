// What an effect may bring, and how each kind of effect starts out.
import { spoken } from "../ui/words.ts";
import { design, elements } from "./level.ts";
import { freeName, labeled, optionsOf } from "./names.ts";
import { haveOneShape, isLarge, specialToken } from "./tokens.ts";
import type { Effect, EffectOwner, Option, Traits } from "./types.ts";
import { countersIn } from "./uses.ts";

export const verbs = {
  blast: "Blast",
  fly: "Send flyers",
  convert: "Turn gems into specials",
  place: "Place",
  become: "Become",
  move: "Move",
  count: "Count",
};

export type Verb = keyof typeof verbs;

export const verbOf = (effect: Effect): Verb =>
  (Object.keys(verbs) as Verb[]).find((verb) => effect[verb] !== undefined) ?? "blast";

/** Something large can only take the place of a piece of its shape. */
export function tokenOptions(replaced?: Traits): Option[] {
  const { pieces, specials } = elements.value;
  const fits = (traits?: Traits): boolean =>
    !traits || !isLarge(traits) || (replaced !== undefined && haveOneShape(traits, replaced));
  const blockers = design.value?.blockers.map(({ name }) => name) ?? [];
  const gems = { ".-": "row gem", ".|": "column gem", ".*": "bomb", ".^": "flyer", "@": "prism" };
  return [
    ...optionsOf(
      blockers.filter((name) => fits(pieces[name])),
      "Blockers",
    ),
    ...Object.entries(specials).map(([name, traits]) => ({
      value: specialToken(name, traits),
      label: spoken(name),
      group: "Specials",
    })),
    ...labeled(gems, "Specials"),
    ...labeled(
      { ".": "gem", ".:": "gem with a fuse", jelly: "jelly", lock: "lock", _: "empty cell" },
      "Others",
    ),
  ];
}

export const newCounter = (): string => freeName(["coins", "tokens", "keys", "stamps"]);

export function startOf(verb: Verb, owner: EffectOwner): Effect {
  const starts: Record<Verb, Effect> = {
    blast: { blast: { box: 3 } },
    fly: { fly: 1 },
    convert: { convert: "beside", to: owner.partner === "special" ? "partner" : "line" },
    place: { place: "rock", in: "beside" },
    become: { become: "rock" },
    move: { move: "beside" },
    count: { count: countersIn(elements.value)[0] ?? newCounter() },
  };
  return starts[verb];
}
