// The elements that come with Tercet. Loaded only when the designer asks for them.
import manual from "../../../docs/elements.md?raw";
import { flattened } from "../engine/calls.ts";
import type { Keys } from "../engine/types.ts";
import { capitalized, spoken } from "../ui/words.ts";
import { elementsOf } from "./level.ts";
import { describeEffects } from "./sentences.ts";
import { filtered } from "./tables.ts";
import type { Elements, NamedElement } from "./types.ts";
import { familiesIn, namesIn } from "./uses.ts";

export interface Exhibit {
  title: string;
  shelf: string;
  about: string;
  /** With all that it names. */
  elements: Elements;
  first: NamedElement;
  /** Whether its level has a spawner for it, which a copy lacks. */
  isSpawned?: boolean;
}

const folder = "../../../rulebooks/";
const files = import.meta.glob<string>("../../../rulebooks/{,elements/}*.json", {
  query: "?raw",
  import: "default",
  eager: true,
});

function read(path: string): Keys {
  const level = JSON.stringify({ extends: path, grid: ["....", "....", "....", "...."] });
  return JSON.parse(flattened(level, "level.json", (wanted) => files[folder + wanted])) as Keys;
}

const firstSentence = (markdown: string): string =>
  markdown
    .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/[`*]/g, "")
    .replace(/\s+/g, " ")
    .replace(/(?<=^.{30,}?\.) .*/, "");

/** The manual's sections give the order, the shelves and a line about each. */
function blockerExhibits(): Exhibit[] {
  return manual.split(/^## /m).flatMap((section) =>
    [...section.matchAll(/^### (.+)\s+((?:.+\r?\n)+)/gm)].map(([, title = "", about = ""]) => {
      const file = title.toLowerCase();
      const level = read(`elements/${file}.json`);
      const names = Object.keys(level.pieces ?? {});
      const text = files[`${folder}elements/${file}.json`] ?? "";
      // The file has its first stage first, and Tercet sorts them by name.
      const [name = file] = names.toSorted(
        (a, b) => text.indexOf(`"${a}": {`) - text.indexOf(`"${b}": {`),
      );
      return {
        title,
        shelf: section.slice(0, section.indexOf("\n")).trim(),
        about: firstSentence(about).trim(),
        elements: elementsOf(level),
        first: { table: "pieces", name },
        isSpawned: level.spawners !== undefined,
      };
    }),
  );
}

/** The element, the specials that it names, and the combinations that need no others. */
function excerpt(book: Elements, { table, name }: NamedElement): Elements {
  const boosters = filtered(book.boosters, (other) => table === "boosters" && other === name);
  const names = table === "boosters" ? namesIn({ boosters }) : new Set([name]);
  for (const each of names)
    for (const used of namesIn({ specials: filtered(book.specials, (other) => other === each) }))
      names.add(used);
  const own = [...Object.keys(book.specials), ...familiesIn(book.specials)];
  const combinations = book.combinations.filter((entry) => {
    const needed = [...namesIn({ combinations: [entry] })].filter((used) => own.includes(used));
    return needed.every((used) => names.has(used));
  });
  const specials = filtered(book.specials, (other) => names.has(other));
  return { specials, pieces: {}, boosters, combinations };
}

function powerUpExhibits(file: string, shelf: string): Exhibit[] {
  const book = elementsOf(read(file));
  const exhibit = (first: NamedElement, about: string): Exhibit => ({
    title: capitalized(spoken(first.name)),
    shelf,
    about,
    elements: excerpt(book, first),
    first,
  });
  return [
    ...Object.entries(book.specials).map(([name, { does }]) =>
      exhibit({ table: "specials", name }, `It ${describeEffects(does)}.`),
    ),
    ...Object.entries(book.boosters).map(([name, does]) =>
      exhibit({ table: "boosters", name }, `A booster that ${describeEffects(does)}.`),
    ),
  ];
}

export const exhibits: Exhibit[] = [
  ...powerUpExhibits("powerups.json", "Power-ups"),
  ...blockerExhibits(),
  ...powerUpExhibits("garden.json", "Power-ups that plant others"),
  ...powerUpExhibits("sweets.json", "A power-up that goes off twice"),
  ...powerUpExhibits("groups.json", "Power-ups for tapped groups"),
];
