// A little level around one element, and the move that shows what the element does.
import { cellName } from "../../lib/cells.ts";
import type { Position } from "../../lib/index.ts";
import { colors } from "../board/tokens.ts";
import type { Keys } from "../engine/types.ts";
import { elementsOf } from "./level.ts";
import { fitOf, membersOf } from "./pairs.ts";
import { isLarge, partsOfToken, sizeOf, specialToken } from "./tokens.ts";
import type { ElementAddress, Elements, Traits } from "./types.ts";
import { namesIn } from "./uses.ts";

export interface Trial {
  level: string;
  action: {
    label: string;
    /** Whether the move needs the board as it was dealt. */
    restarts: boolean;
    move: (position: Position) => string | undefined;
  };
}

const layerKeys = { piece: "grid", cover: "covers", floor: "floors" } as const;
type LayerKey = "grid" | "covers" | "floors" | "jelly";

const predefinedTokens = new Map([
  ["gem", "."],
  ["line", ".-"],
  ["bomb", ".*"],
  ["flyer", ".^"],
  ["prism", "@"],
  ...["crate", "moss", "rock", "acorn"].map((name) => [name, name] as const),
]);

class Sketch {
  readonly #layers = new Map<LayerKey, string[][]>();
  readonly middle: number;

  constructor(readonly side: number) {
    this.middle = Math.floor(side / 2);
    // Flyers need something to aim at.
    for (const column of [0, side - 1]) this.put("grid", "crate", column, side - 1);
  }

  put(key: LayerKey, token: string, column: number, row: number): void {
    const rows =
      this.#layers.get(key) ??
      Array.from({ length: this.side }, () => Array<string>(this.side).fill("."));
    this.#layers.set(key, rows);
    rows[row]?.splice(column, 1, token);
  }

  /** Gives its top left cell. */
  center(name: string, traits: Traits): string {
    const [width, height] = sizeOf(traits);
    const [left, top] = [(this.side - width) >> 1, (this.side - height) >> 1];
    for (let row = top; row < top + height; ++row)
      for (let column = left; column < left + width; ++column) {
        const token = row === top && column === left ? name : "+";
        this.put(layerKeys[traits.kind ?? "piece"], token, column, row);
        if (traits.buried) this.put("jelly", "1", column, row);
      }
    return cellName({ column: left, row: top });
  }

  get rows(): Record<string, string[]> {
    return Object.fromEntries(
      [...this.#layers].map(([key, rows]) => [key, rows.map((row) => row.join(" "))]),
    );
  }
}

/** A token for a special, a family or something predefined. */
function tokenFor(name: string, { specials }: Elements): string | undefined {
  const member = Object.entries(specials).find(
    ([each, { family }]) => each === name || family === name,
  );
  return member ? specialToken(...member) : predefinedTokens.get(name);
}

/** In place of "any", specials that no earlier entry takes. */
function pairFor(index: number, elements: Elements): string[] {
  const specials = membersOf(elements).filter((name) => name !== "any" && name !== "gem");
  const [owns = [], partners = []] = (elements.combinations[index]?.of ?? []).map((name) =>
    name === "any" ? specials : [name],
  );
  const pairs = owns.flatMap((own) =>
    partners.map((partner) => [own, partner] as [string, string]),
  );
  return pairs.find((pair) => fitOf(...pair, elements).index === index) ?? pairs[0] ?? [];
}

export function anyMove({ legal, taps }: Position): string | undefined {
  return legal.at(-1) ?? taps.map((cell) => `tap:${cell}`).at(-1);
}

/** Where one of these stands now, since it may have fallen or moved. */
function findCell(
  names: string[],
  { grid, covers = [], floors = [] }: Position,
): string | undefined {
  for (const name of names)
    for (const rows of [grid, covers, floors])
      for (const [row, text] of rows.entries()) {
        const column = text
          .trim()
          .split(/ +/)
          .findIndex((token) => partsOfToken(token).base === name);
        if (column >= 0) return cellName({ column, row });
      }
  return undefined;
}

function stagePiece(
  sketch: Sketch,
  name: string,
  traits: Traits,
  elements: Elements,
): Trial["action"] {
  const drain = traits.drained_by ?? "";
  const [feeder, feederTraits] =
    Object.entries(elements.pieces).find(
      ([each, other]) => each !== name && [each, other.family].includes(drain) && !isLarge(other),
    ) ?? [];
  const food = feeder ?? tokenFor(drain, elements);
  if (food)
    for (const column of [0, sketch.side - 1])
      sketch.put(layerKeys[feederTraits?.kind ?? "piece"], food, column, sketch.side - 2);
  const corner = sketch.center(name, traits);
  const stages = [...namesIn({ pieces: { [name]: traits } })].filter((each) =>
    Object.hasOwn(elements.pieces, each),
  );
  const move = (position: Position): string =>
    `hammer:${findCell([name, ...stages], position) ?? corner}`;
  return { label: "Hit it", restarts: false, move };
}

function stage(sketch: Sketch, address: ElementAddress, level: Keys): Trial["action"] {
  const elements = elementsOf(level);
  const { middle } = sketch;
  const center = cellName({ column: middle, row: middle });
  const neighbor = cellName({ column: middle - 1, row: middle });
  const byGroups = level.rules?.play === "groups";
  if (address.table === "combinations") {
    const [own = "", partner = ""] = pairFor(address.index, elements);
    sketch.put("grid", tokenFor(own, elements) ?? ".", byGroups ? middle : middle - 1, middle);
    sketch.put("grid", tokenFor(partner, elements) ?? ".", byGroups ? middle - 1 : middle, middle);
    const move = byGroups ? `tap:${center}` : `${neighbor}-${center}`;
    return { label: "Combine them", restarts: true, move: () => move };
  }
  const { table, name } = address;
  if (table === "boosters")
    return { label: "Use it", restarts: true, move: () => `use:${name}:${center}` };
  const piece = table === "pieces" ? elements.pieces[name] : undefined;
  if (piece) return stagePiece(sketch, name, piece, elements);
  sketch.put("grid", tokenFor(name, elements) ?? ".", middle, middle);
  const causes = elements.specials[name]?.fired_by ?? ["hit"];
  const move = (position: Position): string | undefined => {
    if (causes.includes("hit")) return `hammer:${center}`;
    if (causes.includes("tap")) return `tap:${center}`;
    return causes.includes("swap") ? `${center}-${neighbor}` : anyMove(position);
  };
  return { label: "Fire it", restarts: true, move };
}

/** Five colors, or more if the piece asks for more. */
function colorsFor(piece: Traits | undefined): Record<string, number> {
  const named = [piece?.needs, piece?.damaged_by, piece?.drained_by].flat();
  const wanted = colors.filter((color) => named.includes(color));
  const dealt = [...new Set([...wanted, "red", "yellow", "green", "blue", "purple"])];
  return Object.fromEntries(dealt.slice(0, Math.max(5, wanted.length)).map((color) => [color, 1]));
}

export function trialOf(address: ElementAddress, level: Keys): Trial {
  const elements = elementsOf(level);
  const piece = address.table === "pieces" ? elements.pieces[address.name] : undefined;
  const sketch = new Sketch(
    Math.min(Math.max(7, ...(piece?.size ?? []).map((side) => side + 4)), 16),
  );
  const action = stage(sketch, address, level);
  const { play, match, hits, aim, swap_empty, specials } = level.rules ?? {};
  const rules = { play, match, hits, aim, swap_empty, specials };
  const text = JSON.stringify({ ...elements, rules, colors: colorsFor(piece), ...sketch.rows });
  return { level: text, action };
}
