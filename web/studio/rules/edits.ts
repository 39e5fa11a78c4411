// The only way in which the forms change a level. Each function says whether it did.
import { inspect } from "../engine/calls.ts";
import type { Edit, Keys, Problem } from "../engine/types.ts";
import { current } from "../state/pack.ts";
import { messageOf } from "../ui/words.ts";
import { elements, keys } from "./level.ts";
import { refusal, refuse } from "./refusal.ts";

export type Tables = Pick<
  Keys,
  "specials" | "pieces" | "boosters" | "combinations" | "rules" | "budget"
>;

/** As one step of undo. */
function apply(...edits: Edit[]): boolean {
  const draft = current.value;
  const gesture = Symbol();
  let isBegun = false;
  try {
    for (const edit of edits) {
      draft.edit(edit, gesture);
      isBegun = true;
    }
    refusal.value = undefined;
    return true;
  } catch (error) {
    if (isBegun) draft.undo();
    return refuse(messageOf(error));
  }
}

/** An error that the level does not have now, and would have with these tables. */
function newError(tables: Tables): Problem | undefined {
  const known = current.value.inspection.errors.map(({ message }) => message);
  const { errors } = inspect(JSON.stringify({ ...keys.value, ...tables, tercet: undefined }));
  return errors.find(({ message }) => !known.includes(message));
}

/** The engine's sentence is for an author of JSON, so this says first where the obstacle is. */
function reasonOf({ key, message }: Problem): string {
  const [table = ""] = key?.split(/[.[]/) ?? [];
  if (["grid", "covers", "floors"].includes(table))
    return "It is on this level's board as it is now. Take it off the board first.";
  if (["goals", "spawners", "budget"].includes(table))
    return `That would break the level's ${table}. ${message}`;
  return message;
}

/** Replaces whole tables, in the order given, unless that would give the level an error. */
export function setTables(tables: Tables): boolean {
  const error = newError(tables);
  if (error) return refuse(reasonOf(error));
  const names = Object.keys(tables) as (keyof Tables)[];
  const changed = names.filter(
    (key) =>
      JSON.stringify(tables[key]) !== JSON.stringify({ ...elements.value, ...keys.value }[key]),
  );
  return apply(...changed.map((key): Edit => ({ kind: "set", key, value: tables[key] })));
}

/** In every level that has it. */
export function renameElement(table: string, old: string, name: string): boolean {
  return apply({ kind: "rename", table, old, name });
}

/** From the board, the goals, the spawners and the budget too. */
export function removePiece(name: string): boolean {
  return apply({ kind: "remove_piece", name });
}
