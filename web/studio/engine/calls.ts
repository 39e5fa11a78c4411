// The page's own calls into studio.wasm. All are quick; bots play in workers.
import address from "../../../build/wasm/bin/studio.wasm?url&no-inline";
import type { Engine } from "../../lib/engine.ts";
import { readLevel } from "../../lib/files.ts";
import { instantiate } from "./instance.ts";
import type { Bot, Edit, Inspection, PlaytestResult, Replay } from "./types.ts";

let engine: Engine;
export let compiled: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status} for studio.wasm.`);
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  engine = await instantiate(compiled);
}

const ask = (name: string, request: object): unknown => engine.json(name, JSON.stringify(request));

export const inspect = (text: string): Inspection =>
  engine.json("studio_inspect", text) as Inspection;

/**
 * The level with all that it inherits.
 * @throws TercetError if it or a rulebook has an error.
 */
export function flattened(
  text: string,
  path: string,
  open: (path: string) => string | undefined,
): string {
  const level = readLevel(engine, text, path, open);
  try {
    return engine.takeText(engine.call("tercet_level_write", level));
  } finally {
    engine.exports.tercet_free(level);
  }
}

/** @throws TercetError if the text cannot take the edit. */
export const edited = (text: string, edit: Edit): string =>
  ask("studio_edit", { text, edit }) as string;

export interface Sum {
  tally: string;
  result: PlaytestResult;
}

export const sumOf = (text: string, bot: Bot, tallies: string[]): Sum =>
  ask("studio_sum", { text, options: { bot }, tallies }) as Sum;

export const targetsOf = (rates: number[], levels: number): number[] =>
  ask("studio_curve", { rates, levels }) as number[];

export interface FileIdentity {
  /** In words: "level", "replay", "calibration" and so on. */
  kind: string;
  may_be_level: boolean;
  /** One that is broken, or has few keys, shows itself only when a level extends it. */
  may_be_rulebook: boolean;
}

export const identify = (text: string): FileIdentity =>
  engine.json("studio_identify", text) as FileIdentity;

/** @throws TercetError unless the replay is true. */
export const readReplay = (text: string): Replay => engine.json("studio_replay", text) as Replay;

export interface BoardPicture {
  text: string;
  cell: number;
  left: number;
  top: number;
  deal: boolean;
}

export const boardDrawings = (picture: BoardPicture): Uint8Array<ArrayBuffer> =>
  engine.bytes("studio_draw_board", JSON.stringify(picture));

export const iconDrawings = (text: string, name: string, size: number): Uint8Array<ArrayBuffer> =>
  engine.bytes("studio_draw_icon", JSON.stringify({ text, name, size }));
