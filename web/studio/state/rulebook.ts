// Lets levels share their specials and blockers through a rulebook.
import { withMembers } from "../engine/calls.ts";
import { pathFrom } from "../io/file-names.ts";
import { counted } from "../ui/words.ts";
import type { Changes, Draft } from "./draft.ts";
import { notify } from "./notices.ts";
import { addCompanion, addDraft, current, kept, needPackFile } from "./pack.ts";
import { areValid } from "../io/save.ts";

const extending = (level: Draft, rulebook: string, more: object = {}): string =>
  withMembers(level.text, { tercet: 2, extends: pathFrom(level.path, rulebook), ...more });

/** Moves the elements of the level in hand to a new rulebook, for all levels that have none. */
export function startRulebook(): void {
  const level = current.value;
  if (!areValid([level], "No rulebook was made")) return;
  needPackFile();
  const { specials, combinations, boosters, pieces } = level.shown?.design.keys ?? {};
  const elements = { specials, combinations, boosters, pieces };
  const { path } = addCompanion(withMembers('{\n  "tercet": 2\n}\n', elements), "rules.json");
  const moved = Object.fromEntries(Object.keys(elements).map((key) => [key, null]));
  const heirs = kept.value.filter(
    ({ freshGlance }) => freshGlance.played !== null && freshGlance.rulebooks.length === 0,
  );
  const changes: Changes = new Map(
    heirs.map((heir) => [heir, extending(heir, path, heir === level ? moved : {})]),
  );
  level.commitAll(changes);
  notify(
    `${counted(heirs.length, "level")} now share ${path}. New specials and blockers go there.`,
  );
}

/** With the rulebook of the level in hand, if that has one. */
export function addHeir(text: string): void {
  const [rulebook] = current.value.freshGlance.rulebooks;
  const draft = addDraft(text);
  if (rulebook !== undefined) draft.update({ text: extending(draft, rulebook) });
}
