// Puts imported levels and their mapping into the pack.
import { withMembers } from "../engine/calls.ts";
import type { FileText } from "../engine/types.ts";
import { folderOf, pathFrom } from "../io/file-names.ts";
import { openTwinOf, replaceText } from "../io/project.ts";
import { companionAt } from "../state/companions.ts";
import { Draft } from "../state/draft.ts";
import { notify } from "../state/notices.ts";
import { addCompanion, admit, current, nextOrder } from "../state/pack.ts";
import { counted } from "../ui/words.ts";
import type { ImportedLevel } from "./types.ts";

/** The paths of its rulebooks start at the folder of the level that it replaces. */
function textInPlaceOf(twin: Draft, level: ImportedLevel): string {
  if (level.extends.length === 0 || folderOf(twin.path) === folderOf(level.path)) return level.text;
  const paths = level.extends.map((rulebook) => pathFrom(twin.path, rulebook));
  return withMembers(level.text, { extends: paths.length === 1 ? paths[0] : paths });
}

export function addImported(levels: ImportedLevel[], mapping: FileText): void {
  const open = companionAt(mapping.path);
  open?.commit(mapping.text);
  const { path } = open ?? addCompanion(mapping.text, mapping.path);

  const first = nextOrder();
  const arriving: Draft[] = [];
  const twins = new Set<Draft>();
  let replaced = 0;
  for (const level of levels) {
    const draft = new Draft({ text: level.text, file: level.path, order: first + arriving.length });
    const twin = openTwinOf(draft);
    if (twin && !twins.has(twin)) {
      twins.add(twin);
      replaced += Number(replaceText(twin, textInPlaceOf(twin, level)));
    } else arriving.push(draft);
  }
  admit(...arriving);
  current.value = [...arriving, ...twins][0] ?? current.value;

  const unchanged = twins.size - replaced;
  const sentences = [
    `Added ${counted(arriving.length, "level")}.`,
    replaced > 0 && `Replaced ${counted(replaced, "open level")}. Old levels are in the bin.`,
    unchanged > 0 && `The pack had ${counted(unchanged, "level")} already.`,
    `The mapping is kept as ${path}.`,
  ];
  notify(sentences.filter(Boolean).join(" "));
}
