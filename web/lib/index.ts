// The package's public names. See docs/javascript.md.
export type { JsonSource, Seed } from "./arguments.ts";
export type { BotFile, HintOptions } from "./bots.ts";
export { type Cell, cellName, parseCell } from "./cells.ts";
export { type Problem, TercetError } from "./errors.ts";
export type * from "./events.ts";
export type { Files, OpenFile } from "./files.ts";
export { Game } from "./game.ts";
export { Level, type LevelOptions, type OwnPiece, type OwnSpecial } from "./level.ts";
export { init, version, type WasmSource } from "./loader.ts";
export * from "./playtest.ts";
export * from "./verify.ts";
