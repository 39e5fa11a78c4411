import { TercetError } from "../../lib/errors.ts";
import { messageOf } from "../ui/words.ts";

/** One for each problem, with its place. `ownFile` has those that name no other. */
export function sentencesOf(error: unknown, ownFile: string): string[] {
  if (!(error instanceof TercetError)) return [messageOf(error)];
  return error.problems.map(
    ({ file, place, message }) => `${file ?? ownFile}${place ? `, ${place}` : ""}: ${message}`,
  );
}
