import type { Design, PlaytestResult } from "../engine/types.ts";

/**
 * For each cell, the share of lost games that left jelly there, or a blocker: whichever is more.
 * Empty if the board has had another shape since.
 */
export function heatOf(result: PlaytestResult, { width, height }: Design): number[] {
  const { games, wins, jelly_left, blockers_left } = result;
  if (jelly_left.length !== height || jelly_left[0]?.length !== width) return [];
  const blockers = blockers_left.flat();
  return jelly_left
    .flat()
    .map((jelly, cell) => Math.max(jelly, blockers[cell] ?? 0) / Math.max(games - wins, 1));
}

/** From deep violet through red to pale gold, lighter all the way. */
export function heatColor(share: number): string {
  return `oklch(${0.34 + 0.58 * share} ${0.14 + 0.06 * Math.sin(Math.PI * share)} ${295 + 160 * share})`;
}

export const heatScale = `linear-gradient(90deg, ${[0, 0.25, 0.5, 0.75, 1].map(heatColor).join()})`;

export const heatInk = (share: number): string => (share < 0.42 ? "#fff" : "#000");
