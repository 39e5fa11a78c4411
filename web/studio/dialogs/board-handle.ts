import type { Board } from "../../board/types.ts";

/** What the dialogs use of a <TercetBoard>. */
export interface BoardHandle extends Pick<Board, "play" | "undo" | "restart"> {
  playedMoves(): string[] | undefined;
  save(): string | undefined;
}
