// Effects and areas in words.
import { describeToken } from "../board/tokens.ts";
import { counted, spoken } from "../ui/words.ts";
import { partsOf } from "./areas.ts";
import type { Area, AreaPart, Choices, Combination, Effect } from "./types.ts";

const all = new Intl.ListFormat("en-US");
const any = new Intl.ListFormat("en-US", { type: "disjunction" });

export const placeWords = {
  self: "its own cell",
  beside: "the cells beside it",
  board: "the whole board",
};

export const hueWords: Record<string, string> = {
  commonest: "the commonest color",
  own: "its own color",
  partner: "the partner's color",
};

function describePart(part: AreaPart): string {
  if (typeof part === "string") return placeWords[part];
  if ("rows" in part) return part.rows === 1 ? "its row" : `${part.rows} rows`;
  if ("columns" in part) return part.columns === 1 ? "its column" : `${part.columns} columns`;
  if ("box" in part) return `a square of ${part.box} by ${part.box}`;
  if ("piece" in part) return `each cell with ${spoken(part.piece)}`;
  if ("picture" in part)
    return counted(part.picture.join("").replaceAll(".", "").length, "drawn cell");
  const hue = hueWords[part.color];
  return hue ? `the gems of ${hue}` : `the ${part.color} gems`;
}

const describeArea = (area: Area): string => all.format(partsOf(area).map(describePart));

export const tokensOf = (choices: Choices): string[] =>
  typeof choices === "string" ? [choices] : Object.keys(choices);

const describeChoices = (choices: Choices): string =>
  any.format(
    tokensOf(choices).map((token) => spoken(describeToken(token).replace(/^random /, ""))),
  );

function describeFlight({ fly = 1, does }: Effect): string {
  const sends = `sends ${fly === 1 ? "a flyer" : `${fly} flyers`}`;
  if (!does) return sends;
  if (does === "partner") return `${sends} with the partner's effects`;
  return `${sends} (${fly === 1 ? "which" : "each"} ${describeEffects(does)})`;
}

function describeDeed(effect: Effect): string {
  const { blast, convert, to = "", place, pick, become, move, count, by = 1 } = effect;
  if (blast) return `blasts ${describeArea(blast)}${effect.as ? " as a match" : ""}`;
  if (convert)
    return `turns ${describeArea(convert)} into ${to === "partner" ? "the partner" : spoken(to)}`;
  if (place) {
    const where = pick ? `on ${counted(pick, "random cell")} within` : "on";
    return `places ${describeChoices(place)} ${where} ${describeArea(effect.in ?? "self")}`;
  }
  if (become) return `becomes ${describeChoices(become)}`;
  if (move) return `moves within ${describeArea(move)}`;
  if (count) return `adds ${by} to ${spoken(count)}`;
  return describeFlight(effect);
}

function describeEffect(effect: Effect): string {
  const every = effect.every ? ` every ${effect.every} moves` : "";
  const unless = effect.unless ? ` unless ${spoken(effect.unless)} was hit` : "";
  return describeDeed(effect) + every + unless;
}

/** What follows "it", as in "blasts its row, then sends a flyer". */
export const describeEffects = (effects: Effect[] = []): string =>
  effects.map(describeEffect).join(", then ") || "does nothing";

export const describeMember = (name: string): string =>
  name === "any" ? "any special" : name === "gem" ? "a plain gem" : spoken(name);

export const describePair = ({ of }: Pick<Combination, "of">): string =>
  of.map(describeMember).join(" with ");
