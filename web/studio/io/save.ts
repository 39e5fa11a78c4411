// Saves only what the command line reads: a level with errors stays a draft.
import { zipSync } from "fflate";
import type { Draft } from "../state/draft.ts";
import { notify } from "../state/notices.ts";
import { drafts } from "../state/pack.ts";
import { download } from "./download.ts";
import { fileNameOf, namesInOrder } from "./file-names.ts";

/** Says why not, if some draft has an error. */
export function areValid(checked: Draft[], what: string): boolean {
  const faulty = checked.find((draft) => draft.inspection.errors.length > 0);
  const error = faulty?.inspection.errors[0];
  const holds = (): boolean =>
    drafts.value.some((draft) => draft === faulty && draft.inspection.errors.length > 0);
  if (faulty && error)
    notify(`${what}: ${faulty.title} has an error. ${error.message}`, { kind: "error", holds });
  return !faulty;
}

export function saveLevel(draft: Draft): void {
  if (areValid([draft], "Not saved")) download(fileNameOf(draft), draft.text);
}

export function savePack(): void {
  const pack = drafts.value;
  if (!areValid(pack, "The pack was not saved")) return;
  const files = namesInOrder(pack).map(
    (name, index) => [name, new TextEncoder().encode(pack[index]?.text)] as const,
  );
  download("pack.zip", new Uint8Array(zipSync(Object.fromEntries(files))));
}
