// What a brush points at, and what it picks up.
import type { Design } from "../engine/types.ts";
import type { Brush } from "../state/brush.ts";
import { tierOfToken, traitsOfToken, type Tier } from "./things.ts";
import type { flows } from "./tokens.ts";

export type Side = keyof typeof flows;

export const tierOf = ({ layer, value }: Brush, design: Design): Tier =>
  layer === "piece" ? tierOfToken(value, design) : layer;

/** The cells that one dab covers. Something large moves in from the edges, as stamps.cpp has it. */
export function footprint({ layer, value }: Brush, cell: number, design: Design): number[] {
  const { width, height } = design;
  const [across, down] = (layer === "piece" && traitsOfToken(value, design)?.size) || [1, 1];
  if (across > width || down > height) return [cell];
  const left = Math.min(cell % width, width - across);
  const top = Math.min(Math.floor(cell / width), height - down);
  return Array.from(
    { length: across * down },
    (_, part) => (top + Math.floor(part / across)) * width + left + (part % across),
  );
}

/** Both count from the cell's middle. */
export function nearestSide(right: number, down: number): Side {
  if (Math.abs(right) > Math.abs(down)) return right > 0 ? ">" : "<";
  return down > 0 ? "v" : "^";
}

function fencedSides(cell: number, { cells, width, keys }: Design): string[] {
  const isFenced = (other: number): boolean | undefined =>
    keys.fences?.some((ends) =>
      [cell, other].every((end) => ends.includes(cells[end]?.name ?? "")),
    );
  return Object.entries({ v: width, "^": -width, "<": -1, ">": 1 })
    .filter(([, step]) => isFenced(cell + step))
    .map(([side]) => side);
}

/** From the top down. */
function brushesOn(cell: number, design: Design, held: Brush): Brush[] {
  const facts = design.cells[cell];
  if (!facts) return [];
  const { cover, piece, floor, jelly, locks, flow } = facts;
  const brushes: Brush[] = [cover, piece, floor]
    .filter((token) => token !== null)
    .map((value) => ({ layer: "piece", value }));
  if (jelly) brushes.push({ layer: "jelly", value: String(jelly) });
  if (locks) brushes.push({ layer: "locks", value: String(locks) });
  if (flow !== "v" || held.layer === "flow") brushes.push({ layer: "flow", value: flow });
  for (const value of fencedSides(cell, design)) brushes.push({ layer: "fence", value });
  return brushes;
}

/** What the cell has in the held brush's layer, or else on top. Picking again goes further down. */
export function pickedBrush(cell: number, design: Design, held: Brush): Brush | undefined {
  const brushes = brushesOn(cell, design, held);
  const place = brushes.findIndex(
    ({ layer, value }) => layer === held.layer && value === held.value,
  );
  if (place >= 0) return brushes[(place + 1) % brushes.length];
  const tier = tierOf(held, design);
  return brushes.find((each) => tier !== "piece" && tierOf(each, design) === tier) ?? brushes[0];
}
