// The tokens that effects place, taken apart and put together.
import { partsOfGem } from "../board/tokens.ts";
import type { SpecialTraits, Traits } from "./types.ts";

export interface TokenParts {
  /** A bare name, or for a gem the token of a random color, such as ".*". */
  base: string;
  /** A gem's color letter, or "." for a random one. */
  color?: string;
  /** Its layers or fuse as digits, or a colon and the colors that it still needs. */
  state: string;
}

export function partsOfToken(token: string): TokenParts {
  const gem = partsOfGem(token);
  if (gem) return { base: `.${gem[1]}`, color: gem[0], state: gem[2] };
  const base = token.replace(/\d+$|:.*/, "");
  return { base, state: token.slice(base.length) };
}

export const tokenFrom = ({ base, color, state }: TokenParts): string =>
  (color ? color + base.slice(1) : base) + state;

export const specialToken = (name: string, { colored }: SpecialTraits): string =>
  colored ? `.+${name}` : name;

export const sizeOf = (traits: Traits): [number, number] => traits.size ?? [1, 1];

export const isLarge = (traits: Traits): boolean => Math.max(...sizeOf(traits)) > 1;

export const haveOneShape = (one: Traits, other: Traits): boolean =>
  (one.kind ?? "piece") === (other.kind ?? "piece") && sizeOf(one).join() === sizeOf(other).join();
