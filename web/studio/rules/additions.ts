// New elements, each of which plays at once and has a name.
import { takeBrush } from "../state/brush.ts";
import { setTables } from "./edits.ts";
import { elements, keys } from "./level.ts";
import { freeName, takenNames } from "./names.ts";
import { fitOf } from "./pairs.ts";
import { show } from "./selection.ts";
import { mapped } from "./tables.ts";
import type { Combination, Elements, NamedElement, PieceKind } from "./types.ts";
import { countersIn, familiesIn, renamed } from "./uses.ts";

/** Adds to the level's tables, and shows one of the new elements. */
function add(
  { specials, pieces, boosters, combinations = [] }: Partial<Elements>,
  first: NamedElement,
): boolean {
  const { rules } = keys.value;
  const old = elements.value;
  // A level that lists what its matches make would never make a new special.
  const made = Object.keys(specials ?? {}).filter((name) => specials?.[name]?.made_by);
  const listed = rules?.specials as string[] | undefined;
  const isAdded = setTables({
    specials: { ...old.specials, ...specials },
    pieces: { ...old.pieces, ...pieces },
    boosters: { ...old.boosters, ...boosters },
    combinations: combinations.reduce(withCombination, old.combinations),
    ...(listed && { rules: { ...rules, specials: [...listed, ...made] } }),
  });
  if (isAdded) show(first);
  return isAdded;
}

/** An exact pair goes before the first entry with "any", which would take its swaps. */
function withCombination(list: Combination[], entry: Combination): Combination[] {
  const general = list.findIndex(({ of }) => of.includes("any"));
  return list.toSpliced(general < 0 || entry.of.includes("any") ? list.length : general, 0, entry);
}

export function addSpecial(): void {
  const name = freeName(["comet", "nova", "spark", "meteor", "flare", "pulse"]);
  const made_by = keys.value.rules?.play === "groups" ? [6] : ["cross"];
  add(
    { specials: { [name]: { made_by, does: [{ blast: { box: 3 } }] } } },
    { table: "specials", name },
  );
}

const pieceNames: Record<PieceKind, string[]> = {
  piece: ["chest", "urn", "statue", "pillar", "basket", "cairn"],
  cover: ["net", "veil", "frost", "vines"],
  floor: ["sand", "tiles", "carpet", "lawn"],
};

export function addPiece(kind: PieceKind): void {
  const name = freeName(pieceNames[kind]);
  const traits = { kind: kind === "piece" ? undefined : kind, damaged_by: ["match", "blast"] };
  if (add({ pieces: { [name]: traits } }, { table: "pieces", name }) && kind === "piece")
    takeBrush({ layer: "piece", value: name });
}

export function addBooster(): void {
  const name = freeName(["plow", "rake", "broom", "mallet"]);
  add({ boosters: { [name]: [{ blast: { rows: 1 } }] } }, { table: "boosters", name });
}

export function addCombination(of: [string, string]): void {
  const entry: Combination = { of, does: [{ blast: [{ rows: 1 }, { columns: 1 }] }] };
  const combinations = withCombination(elements.value.combinations, entry);
  if (setTables({ combinations }))
    show({ table: "combinations", index: combinations.indexOf(entry) });
}

/** The piece becomes a new one of its shape when it is destroyed, and both are one family. */
export function addStage(name: string): void {
  const traits = elements.value.pieces[name];
  if (!traits) return;
  const stem = name.replace(/^(cracked|broken|ruined)_/, "");
  const next = freeName([`cracked_${stem}`, `broken_${stem}`, `ruined_${stem}`]);
  const { kind, size, loose, on, family = freeName([`${stem}s`, `${stem}_stages`]) } = traits;
  const destroyed = [...(on?.destroyed ?? []), { become: next }];
  const pieces = {
    [name]: { ...traits, family, on: { ...on, destroyed } },
    [next]: { kind, size, loose, family, damaged_by: ["match", "blast"] },
  };
  add({ pieces }, { table: "pieces", name: next });
}

/** The names of a copy that the level must not have yet. */
function exclusiveNames(source: Elements): string[] {
  const tables = ["specials", "pieces"] as const;
  const own = [...tables, "boosters" as const].flatMap((table) => Object.keys(source[table]));
  // A new member joins its family, and a second copy of one starts another.
  const isRepeat = own.some((name) => takenNames.value.has(name));
  const families = tables.flatMap((table) =>
    familiesIn(source[table]).filter(
      (name) => isRepeat || !familiesIn(elements.value[table]).includes(name),
    ),
  );
  const counters = countersIn(source).filter((name) => !countersIn(elements.value).includes(name));
  return [...own, ...families, ...counters];
}

/** Names that the level already has are changed in the copy. */
export function addCopy(source: Elements, first: NamedElement): boolean {
  const taken = new Set(takenNames.value);
  const names = new Map<string, string>();
  for (const name of exclusiveNames(source)) {
    const free = freeName([name], taken);
    names.set(name, free);
    taken.add(free);
  }
  const rename = (name: string): string => names.get(name) ?? name;
  const copy = renamed(source, rename);
  const boosters = mapped(copy.boosters, (name, does) => [rename(name), does]);
  const combinations = copy.combinations.filter(({ of }) => fitOf(...of, elements.value).exact < 0);
  return add({ ...copy, boosters, combinations }, { ...first, name: rename(first.name) });
}
