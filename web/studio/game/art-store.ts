// The themes and icons that the Studio keeps in the browser, by their paths beside the drafts.
// They are too large for localStorage.
import { get, update } from "idb-keyval";
import type { Files } from "../../game/bundle.ts";
import { notify } from "../state/notices.ts";

const key = "tercet-studio:art";

/** All of them, once the browser has refused to store a change. */
let unstored: Files | undefined;

export async function storedArt(): Promise<Files> {
  try {
    return unstored ?? (await get<Files>(key)) ?? new Map();
  } catch {
    return new Map();
  }
}

/** Puts the arriving files in place of those at the paths that are replaced. */
export async function storeArt(
  arriving: Files,
  isReplaced: (path: string) => boolean,
): Promise<void> {
  const changed = (old: Files = new Map()): Files =>
    new Map([...[...old].filter(([path]) => !isReplaced(path)), ...arriving]);
  try {
    await update<Files>(key, (old) => changed(unstored ?? old));
    unstored = undefined;
  } catch {
    unstored = changed(await storedArt());
    notify("This browser's storage is full or off, so the pictures will not survive a reload.", {
      kind: "error",
    });
  }
}
