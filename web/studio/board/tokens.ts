// Tokens in words, for labels.
import type { CellFacts, OwnSpecial } from "../engine/types.ts";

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
  ["+", "part of nothing"],
]);

/** A gem's color letter or digit, its special's mark or `+name`, and its fuse. */
export function partsOfGem(token: string): [color: string, mark: string, fuse: string] | undefined {
  const [, color, mark = "", fuse = ""] =
    /^([a-z.1-8])(?:([-|*^:]|\+\w*[a-z])(\d*))?$/.exec(token) ?? [];
  return color ? [color, mark, fuse] : undefined;
}

export const tokenOf = ({ name, colored }: OwnSpecial, color = "."): string =>
  colored ? `${color}+${name}` : name;

export function describeToken(token: string): string {
  const gem = partsOfGem(token);
  if (!gem) return others.get(token) ?? token.replace(/\d+$/, " $&");
  const [letter, mark, fuse] = gem;
  const unnamed = letter === "." ? "random" : `color ${letter}`;
  const color = colors.find((name) => name.startsWith(letter)) ?? unnamed;
  return `${color} ${specials[mark] ?? mark.slice(1)} ${fuse}`.trim();
}

export function describeCell({ name, piece, cover, floor, jelly, locks, flow }: CellFacts): string {
  const parts = [
    cover && `under ${describeToken(cover)}`,
    floor && `on ${describeToken(floor)}`,
    jelly && `jelly ${jelly}`,
    locks && `lock ${locks}`,
    flow !== "v" && `falls ${flows[flow]}`,
  ];
  return [`${name}: ${describeToken(piece)}`, ...parts.filter(Boolean)].join(", ");
}
