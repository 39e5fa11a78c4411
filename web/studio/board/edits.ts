// Edits of the level in hand that could take more with them than the designer means.
import type { Key } from "../engine/types.ts";
import { change, current, setKey } from "../state/pack.ts";
import { nullBesideComment } from "./comments.ts";
import { watchLosses } from "./losses.ts";

/** The old top left cell lands on `left` and `top`. */
export function resizeBoard(width: number, height: number, left = 0, top = 0): void {
  const tellLosses = watchLosses(current.value);
  if (change({ kind: "resize", width, height, left, top }))
    tellLosses({ left, top, isMeant: ({ tier, name }) => tier === "piece" && name === "gap" });
}

/** A key that has a comment beside it stays, as `null`. */
export function clearKey(key: Key): void {
  const text = nullBesideComment(current.value.text, key);
  if (text === undefined) setKey(key, null);
  else current.value.commit(text);
}
