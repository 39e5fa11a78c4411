// Tokens in words, for labels.
import type { CellFacts } from "../engine/types.ts";

export const colors = ["red", "orange", "yellow", "green", "blue", "purple", "cyan", "white"];
export const colorLetters = colors.map((color) => color.charAt(0));

export const flows = { v: "down", "^": "up", "<": "left", ">": "right" } as const;

/** By what follows a gem's color in its token. */
export const specials: Record<string, string> = {
  "": "gem",
  "-": "row gem",
  "|": "column gem",
  "*": "bomb",
  "^": "flyer",
  ":": "fuse",
};

const others = new Map([
  ["#", "gap"],
  ["_", "empty cell"],
  ["@", "prism"],
]);

/** A gem's color letter, its special's mark and its fuse. */
export function partsOfGem(token: string): [color: string, mark: string, fuse: string] | undefined {
  const [, color, mark = "", fuse = ""] = /^([a-z.])(?:([-|*^:])(\d*))?$/.exec(token) ?? [];
  return color ? [color, mark, fuse] : undefined;
}

export function describeToken(token: string): string {
  const gem = partsOfGem(token);
  if (!gem) return others.get(token) ?? token.replace(/\d+$/, " $&");
  const [letter, mark, fuse] = gem;
  const color = colors.find((name) => name.startsWith(letter)) ?? "random";
  return `${color} ${specials[mark] ?? ""} ${fuse}`.trim();
}

export function describeCell({ name, piece, jelly, locks, flow }: CellFacts): string {
  const parts = [
    jelly && `jelly ${jelly}`,
    locks && `lock ${locks}`,
    flow !== "v" && `falls ${flows[flow]}`,
  ];
  return [`${name}: ${describeToken(piece)}`, ...parts.filter(Boolean)].join(", ");
}
