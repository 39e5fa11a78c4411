// The public names of tercet/board. See docs/board.md.
export { loadTheme } from "./art.ts";
export { mountBoard } from "./board.ts";
export type { Board, BoardOptions } from "./types.ts";
