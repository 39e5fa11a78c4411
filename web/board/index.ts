// The public names of tercet/board. See docs/board.md.
export { mountBoard } from "./board.ts";
export { loadTheme, setTheme, type ThemeFiles } from "./theme.ts";
export type { Board, BoardOptions } from "./types.ts";
