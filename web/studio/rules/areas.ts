// Areas as lists of parts, and as cells around their origin.
import type { Area, AreaPart } from "./types.ts";

export type Offset = [right: number, down: number];

export const longestSide = 31;

export const partsOf = (area: Area): AreaPart[] => (Array.isArray(area) ? area : [area]);

export const wholeArea = (parts: AreaPart[]): Area =>
  parts.length === 1 && parts[0] ? parts[0] : parts;

export const kindOfPart = (part: AreaPart): string =>
  typeof part === "string" ? part : (Object.keys(part)[0] ?? "");

/** What follows the kind: a size, a name or the rows of a picture. */
export const valueOfPart = (part: AreaPart): unknown =>
  typeof part === "string" ? undefined : Object.values(part)[0];

/** Whether a picture could stand for it. */
export const isDrawable = (part: AreaPart): boolean =>
  ["self", "beside", "box", "picture"].includes(kindOfPart(part));

/** Whether its cells depend on what the board holds. */
export const isByContent = (part: AreaPart): boolean =>
  ["color", "piece"].includes(kindOfPart(part));

export function covers(part: AreaPart, [right, down]: Offset): boolean {
  const [across, along] = [Math.abs(right), Math.abs(down)];
  if (part === "board") return true;
  if (part === "self") return across + along === 0;
  if (part === "beside") return across + along === 1;
  if ("rows" in part) return 2 * along < part.rows;
  if ("columns" in part) return 2 * across < part.columns;
  if ("box" in part) return 2 * Math.max(across, along) < part.box;
  if (!("picture" in part)) return false;
  const row = part.picture[down + (part.picture.length - 1) / 2] ?? "";
  return row[right + (row.length - 1) / 2] === "x";
}

/** How many cells from the origin a grid must show, for the part's shape to be plain. */
export function reachOf(part: AreaPart): number {
  const value = valueOfPart(part);
  if (typeof value === "number") return (value - 1) / 2;
  if (typeof part === "string" || !("picture" in part)) return 1;
  return (Math.max(part.picture.length, part.picture[0]?.length ?? 1) - 1) / 2;
}

const span = (reach: number): number[] =>
  Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);

/** In reading order. */
export const offsetsWithin = (reach: number): Offset[] =>
  span(reach).flatMap((down) => span(reach).map((right): Offset => [right, down]));

/** The smallest centered picture that has these cells. */
function pictureOf(cells: Offset[]): AreaPart {
  const reach = (axis: 0 | 1): number => Math.max(...cells.map((cell) => Math.abs(cell[axis])));
  const marked = new Set(cells.map(String));
  const row = (down: number): string =>
    span(reach(0))
      .map((right) => (marked.has(String([right, down])) ? "x" : "."))
      .join("");
  return { picture: span(reach(1)).map(row) };
}

/** After a stroke, one picture takes the place of all the parts that it can stand for. */
export function redrawn(parts: AreaPart[], stroke: Offset[], marks: boolean): AreaPart[] {
  const drawable = parts.filter(isDrawable);
  const touched = new Set(stroke.map(String));
  const cells = offsetsWithin((longestSide - 1) / 2).filter((cell) =>
    touched.has(String(cell)) ? marks : drawable.some((part) => covers(part, cell)),
  );
  const others = parts.filter((part) => !isDrawable(part));
  return cells.length > 0 ? [...others, pictureOf(cells)] : others;
}
