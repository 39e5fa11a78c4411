// Removes an element, and says what went with it.
import { brush, takeBrush } from "../state/brush.ts";
import { notify } from "../state/notices.ts";
import { counted, spoken } from "../ui/words.ts";
import { removePiece, setTables } from "./edits.ts";
import { design, elements, keys } from "./level.ts";
import { refuse } from "./refusal.ts";
import { describePair } from "./sentences.ts";
import { filtered } from "./tables.ts";
import { partsOfToken } from "./tokens.ts";
import type { Elements, NamedElement } from "./types.ts";
import { familiesIn, namesIn } from "./uses.ts";

const isTokenOf = (name: string, token: string | null): boolean =>
  [name, `.+${name}`].includes(partsOfToken(token ?? "").base);

/** The first other element that names it, in words. */
function userOf(name: string, { combinations, ...tables }: Elements): string | undefined {
  for (const [table, entries] of Object.entries(tables))
    for (const [other, entry] of Object.entries<unknown>(entries))
      if (other !== name && namesIn({ [table]: { [other]: entry } }).has(name))
        return spoken(other);
  const pair = combinations.find((each) => namesIn({ combinations: [each] }).has(name));
  return pair && `the combination of ${describePair(pair)}`;
}

function isUnused(name: string, within: Elements): boolean {
  const user = userOf(name, within);
  return !user || refuse(`It is named by ${user}. Change that first.`);
}

function removeSpecial(name: string): boolean {
  const old = elements.value;
  const specials = filtered(old.specials, (other) => other !== name);
  const left = ["line", ...familiesIn(specials)];
  const gone = [name, ...familiesIn(old.specials).filter((family) => !left.includes(family))];
  const combinations = old.combinations.filter(({ of }) => !of.some((each) => gone.includes(each)));
  if (!isUnused(name, { ...old, combinations })) return false;
  const { rules } = keys.value;
  const listed = (rules?.specials as string[] | undefined)?.filter((each) => !gone.includes(each));
  if (
    !setTables({ ...(listed && { rules: { ...rules, specials: listed } }), combinations, specials })
  )
    return false;
  const lost = old.combinations.length - combinations.length;
  if (lost > 0) notify(`Removed ${spoken(name)}, and ${counted(lost, "combination")} with it.`);
  return true;
}

function removeOwnPiece(name: string): boolean {
  const { goals, spawners, budget } = keys.value;
  const isOnBoard = design.value?.cells.some(({ piece, cover, floor }) =>
    [piece, cover, floor].some((token) => isTokenOf(name, token)),
  );
  if (!isUnused(name, elements.value) || !removePiece(name)) return false;
  const changed = Object.entries({ goals, spawners, budget })
    .filter(([key, old]) => JSON.stringify(old) !== JSON.stringify(keys.value[key as "goals"]))
    .map(([key]) => `the ${key}`);
  const places = [...(isOnBoard ? ["the board"] : []), ...changed];
  if (places.length > 0)
    notify(`Removed ${spoken(name)}, also from ${new Intl.ListFormat("en-US").format(places)}.`);
  return true;
}

export function removeElement({ table, name }: NamedElement): void {
  if (table === "boosters") {
    setTables({ boosters: filtered(elements.value.boosters, (other) => other !== name) });
    return;
  }
  const isRemoved = table === "specials" ? removeSpecial(name) : removeOwnPiece(name);
  if (isRemoved && isTokenOf(name, brush.value.value))
    takeBrush({ layer: "piece", value: "crate" });
}
