// The page's own calls into studio.wasm. All are quick; bots play in workers.
import address from "../../../build/wasm/bin/studio.wasm?url&no-inline";
import type { Engine } from "../../lib/engine.ts";
import { readLevel } from "../../lib/files.ts";
import { instantiate } from "./instance.ts";
import type {
  Calibration,
  Difference,
  Edit,
  Family,
  Glance,
  Inspection,
  PackFacts,
  Player,
  PlaytestResult,
  Problem,
  Replay,
  Standing,
  WinTarget,
} from "./types.ts";

let engine: Engine;
export let compiled: WebAssembly.Module;

export async function loadEngine(): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status} for studio.wasm.`);
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  engine = await instantiate(compiled);
}

const ask = (name: string, request: object): unknown => engine.json(name, JSON.stringify(request));

export const askInBytes = (name: string, request: Uint8Array): Uint8Array<ArrayBuffer> =>
  engine.bytes(name, request);

/** A problem in a rulebook says so, and points at no line of the level. */
function ownProblem(problem: Problem): Problem {
  if (!problem.file) return problem;
  const message = `In ${problem.file}, line ${problem.line ?? 1}: ${problem.message}`;
  return { ...problem, message, line: null, column: null, place: problem.key };
}

export function inspect(level: string | Family): Inspection {
  if (typeof level === "string") return engine.json("studio_inspect", level) as Inspection;
  const found = ask("studio_inspect_heir", level) as Inspection;
  return {
    ...found,
    errors: found.errors.map(ownProblem),
    warnings: found.warnings.map(ownProblem),
  };
}

export const glanceAt = (family: Family): Glance => ask("studio_glance", family) as Glance;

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

export const sumOf = (text: string, options: Player, tallies: string[]): Sum =>
  ask("studio_sum", { text, options, tallies }) as Sum;

/** None for an empty curve. */
export const targetsOf = (curve: WinTarget[], levels: number): WinTarget[] =>
  ask("studio_curve", { curve, levels }) as WinTarget[];

export const judged = (
  trials: object[],
  tolerance: number,
  calibration?: Calibration,
): Standing[] => ask("studio_judge", { trials, tolerance, calibration }) as Standing[];

interface Comparison {
  changed: (Difference & { place: number })[];
  noise: number;
}

export const compared = (pairs: object[][], alike: number): Comparison =>
  ask("studio_compare", { pairs, alike }) as Comparison;

export const predicted = (calibration: Calibration, rate: number): number =>
  ask("studio_predict", { calibration, rate }) as number;

// Each of these throws a TercetError for a text that is not what it should be.

export const readPack = (text: string, path: string): PackFacts =>
  ask("studio_read_pack", { text, path }) as PackFacts;

export const readBot = (text: string, name: string): Player["bot"] =>
  ask("studio_read_bot", { text, name }) as Player["bot"];

export const readCalibration = (text: string, cohort: string): Calibration =>
  ask("studio_read_calibration", { text, cohort }) as Calibration;

/** Its comments and layout stay. Null removes a member. */
export const withMembers = (text: string, keys: object): string =>
  ask("studio_set_members", { text, keys }) as string;

export const editedFamily = (family: Family, edit: Edit, used: string[]): Omit<Family, "path"> =>
  ask("studio_edit_heir", { ...family, edit, used }) as Omit<Family, "path">;

/** The level's text. Painting leaves its rulebooks as they are. */
export const painted = (family: Family, edit: Edit): string =>
  family.rulebooks.length === 0 ? edited(family.text, edit) : editedFamily(family, edit, []).text;

/** `tuned` is the whole level, as tuning gave it. */
export const withTuning = (family: Family, tuned: string): string =>
  ask("studio_take_tuning", { ...family, tuned }) as string;

/** The path of the rulebook that has the element; null if the level itself has it. */
export const ownerOf = (family: Family, table: string, name: string): string | null =>
  ask("studio_find_owner", { ...family, table, name }) as string | null;

export const renamed = (text: string, table: string, old: string, name: string): string =>
  ask("studio_rename", { text, table, old, name }) as string;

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
