// What a designer has put on a board, in a form that two designs can be compared by.
import type { CellFacts, Design, Layer, Spawner } from "../engine/types.ts";
import type { Traits } from "../rules/types.ts";
import { describeToken } from "./tokens.ts";

/** Covers and floors are painted as pieces, but lie apart from them. */
export type Tier = Layer | "cover" | "floor";

export interface Thing {
  /** A spawner's script has no cell of its own, and outlives a move to other cells. */
  tier: Tier | "script";
  name: string;
  /** Tells apart those of one name. */
  detail?: string;
  cells: string[];
  /** It is there by default, so nobody put it there. */
  implied?: boolean;
}

export const traitsOfToken = (token: string, { keys }: Design): Traits | undefined =>
  keys.pieces?.[token.replace(/\d*(:.*)?$/, "")];

export const tierOfToken = (token: string, design: Design): Tier =>
  traitsOfToken(token, design)?.kind ?? "piece";

export const spawnersOf = ({ keys }: Design): Spawner[] =>
  (keys.spawners ?? [{}]).map((entry) => (typeof entry === "string" ? { cells: [entry] } : entry));

const scriptOf = (spawner?: Spawner): string => JSON.stringify({ ...spawner, cells: undefined });

function thingsOn(cell: CellFacts, spawner: Spawner | undefined, hasExits: boolean): Thing[] {
  const { piece, cover, floor, jelly, locks, flow, exit } = cell;
  const things: Omit<Thing, "cells">[] = [];
  if (piece !== ".") things.push({ tier: "piece", name: describeToken(piece) });
  if (cover) things.push({ tier: "cover", name: describeToken(cover) });
  if (floor) things.push({ tier: "floor", name: describeToken(floor) });
  if (jelly) things.push({ tier: "jelly", name: "jelly", detail: String(jelly) });
  if (locks) things.push({ tier: "locks", name: "lock", detail: String(locks) });
  if (flow !== "v") things.push({ tier: "flow", name: "flow", detail: flow });
  if (exit) things.push({ tier: "exit", name: "exit", implied: !hasExits });
  if (spawner) things.push({ tier: "spawner", name: "spawner", implied: !spawner.cells });
  return things.map((thing) => ({ ...thing, cells: [cell.name] }));
}

export function thingsIn(design: Design): Thing[] {
  const { portals = [], conveyors = [], fences = [], exits } = design.keys;
  const spawners = spawnersOf(design);
  const scripts = spawners.map((spawner): Thing => ({
    tier: "script",
    name: "spawner's script",
    detail: scriptOf(spawner),
    cells: spawner.cells ?? [],
  }));
  return [
    ...scripts.filter(({ detail }) => detail !== scriptOf()),
    ...portals.map((cells): Thing => ({ tier: "portal", name: "portal", cells })),
    ...conveyors
      .flat()
      .map((cell): Thing => ({ tier: "conveyor", name: "conveyor", cells: [cell] })),
    ...fences.map((cells): Thing => ({ tier: "fence", name: "fence", cells })),
    ...design.cells.flatMap((cell) => thingsOn(cell, spawners[cell.spawner ?? -1], Boolean(exits))),
  ];
}
