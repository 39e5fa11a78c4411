// The package's public names. See docs/javascript.md.
export type { JsonSource, Seed } from "./arguments.ts";
export { type Cell, cellName, parseCell } from "./cells.ts";
export { type Problem, TercetError } from "./errors.ts";
export type * from "./events.ts";
export { Game } from "./game.ts";
export { Level } from "./level.ts";
export { init, version, type WasmSource } from "./loader.ts";
export * from "./playtest.ts";
export * from "./verify.ts";
