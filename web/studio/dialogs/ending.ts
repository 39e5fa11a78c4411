import type { Position } from "../../lib/index.ts";

const reasons: Partial<Record<Position["reason"], string>> = {
  moves: "The moves ran out.",
  time: "The time ran out.",
  fuse: "A fuse burned down.",
  no_moves: "The board has no move left.",
};

/** A sentence, or nothing for a win. */
export const whyItEnded = (reason: Position["reason"]): string => reasons[reason] ?? "";
