// Which files an edit of a level changes. An element changes in the rulebook that has it.
import { edited, editedFamily, inspect, ownerOf, renamed } from "../engine/calls.ts";
import type { Edit } from "../engine/types.ts";
import { companionAt } from "./companions.ts";
import type { Changes, Draft } from "./draft.ts";
import { levels } from "./levels.ts";

/** In every level that inherits the element, and in all of their rulebooks. */
function renaming(draft: Draft, table: string, old: string, typed: string): Changes {
  const name = typed.trim().toLowerCase();
  if (!/^[a-z][a-z\d_]{0,30}[a-z]$/.test(name))
    throw new Error("A name has 2 to 32 letters, digits or _, with a letter at each end.");
  const changes: Changes = new Map();
  if (name === old) return changes;
  const owner = ownerOf(draft.family, table, old);
  const inherits = (level: Draft): boolean => level.freshGlance.rulebooks.includes(owner ?? "");
  const heirs = owner === null ? [draft] : levels.value.filter(inherits);
  const paths = owner === null ? [] : heirs.flatMap((level) => level.freshGlance.rulebooks);
  for (const file of [...heirs, ...[...new Set(paths)].flatMap((path) => companionAt(path) ?? [])])
    changes.set(file, renamed(file.text, table, old, name));

  const rulebooks = draft.family.rulebooks.map(({ path, text }) => {
    const file = companionAt(path);
    return { path, text: (file && changes.get(file)) ?? text };
  });
  const { errors } = inspect({
    text: changes.get(draft) ?? draft.text,
    path: draft.path,
    rulebooks,
  });
  if (errors.length > draft.inspection.errors.length) throw new Error(errors[0]?.message);
  return changes;
}

/** @throws Error if the text cannot take the edit. */
export function changesFor(draft: Draft, edit: Edit): Changes {
  if (edit.kind === "rename") return renaming(draft, edit.table, edit.old, edit.name);
  const { family } = draft;
  if (family.rulebooks.length === 0) return new Map([[draft, edited(draft.text, edit)]]);
  const others = levels.value.filter((level) => level !== draft);
  const used = new Set(others.flatMap((level) => level.glance.value?.elements ?? []));
  const { text, rulebooks } = editedFamily(family, edit, [...used]);
  const changes: Changes = new Map([[draft, text]]);
  for (const rulebook of rulebooks) {
    const file = companionAt(rulebook.path);
    if (file) changes.set(file, rulebook.text);
  }
  return changes;
}
