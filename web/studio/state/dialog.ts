// The dialog that is open, if one is.
import { shallowRef } from "vue";
import { readReplay } from "../engine/calls.ts";
import type { Replay } from "../engine/types.ts";

export interface ReplayView {
  kind: "replay";
  title: string;
  text: string;
  replay: Replay;
  /** Shows the next game of the same kind. */
  another?: () => void;
}

export const dialog = shallowRef<
  | { kind: "play" | "generate" | "pack" | "game" | "bin" | "deals" | "help" | "elements" }
  | { kind: "import"; files: File[] }
  | ReplayView
>();

/** @throws TercetError unless the replay is true. */
export function showReplay(text: string, title: string, another?: () => void): void {
  dialog.value = { kind: "replay", title, text, replay: readReplay(text), another };
}
