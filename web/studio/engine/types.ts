// What web/studio/wasm/ takes and gives.
import type { Bot, OwnSpecial, PlaytestResult, Position, Problem } from "../../lib/index.ts";
import type { Combination, Effect, SpecialTraits, Traits } from "../rules/types.ts";

export type { Bot, OwnSpecial, PlaytestResult, Problem };

export interface CellFacts {
  name: string;
  /** This token, the cover's and the floor's are those of the whole, on each cell of a large one. */
  piece: string;
  /** Whether the piece is a fixed blocker. */
  fixed: boolean;
  cover: string | null;
  floor: string | null;
  jelly: number;
  locks: number;
  flow: "v" | "^" | "<" | ">";
  /** The place of its entry in `spawners`. */
  spawner: number | null;
  exit: boolean;
}

export interface Spawner {
  cells?: string[];
  queue?: string;
  weights?: Record<string, number>;
  caps?: Record<string, number>;
  cooldown?: Record<string, number>;
}

export type Target = number | "all" | "fill" | { pieces: number };
export type Goals = Record<string, Target>;

/** A level as Tercet writes it, without the keys that have their defaults. */
export interface Keys {
  id?: string | number;
  name?: string;
  moves?: number;
  seconds?: number;
  goals?: Goals;
  stars?: number[];
  target?: WinTarget;
  pieces?: Record<string, Traits>;
  spawners?: (string | Spawner)[];
  exits?: string[];
  portals?: string[][];
  conveyors?: string[][];
  rules?: Record<string, unknown>;
  specials?: Record<string, SpecialTraits>;
  combinations?: Combination[];
  boosters?: Record<string, Effect[]>;
  covers?: string[];
  floors?: string[];
  fences?: string[][];
  budget?: Record<string, number>;
}

/** The rules that the controls show, with their defaults filled in. */
export interface Rules {
  match: number;
  specials: string[];
  play: "swaps" | "groups";
  swap: "revert" | "keep";
  no_moves: "shuffle" | "end";
  clear: boolean;
  multiplier: boolean;
  refill: boolean;
  finale: boolean;
  /** For a run of `match`, one longer, and so on. */
  points: number[];
}

export interface Blocker {
  name: string;
  own: boolean;
  loose: boolean;
  spreads: boolean;
  exits: boolean;
  layers: number;
  max_layers: number;
  /** Its brushes. */
  tokens: string[];
}

export interface PossibleGoal {
  name: string;
  all: boolean;
  written: number;
}

export interface Design {
  keys: Keys;
  width: number;
  height: number;
  cells: CellFacts[];
  colors: Record<string, number>;
  rules: Rules;
  specials: OwnSpecial[];
  blockers: Blocker[];
  possible_goals: PossibleGoal[];
}

export interface Inspection {
  errors: Problem[];
  warnings: Problem[];
  /** Whether the controls can change it. If not, its text must be mended first. */
  editable: boolean;
  /** Null without a whole grid. */
  design: Design | null;
  /** The level without what makes no difference to bots. Null if it has errors. */
  played: string | null;
  /** Its text with all that it inherits. Null if it extends nothing. */
  whole: string | null;
}

export type WinTarget = number | [low: number, high: number];
export type Standing = "on_target" | "unsure" | "too_hard" | "too_easy";

export interface FileText {
  path: string;
  text: string;
}

/** A level, with the rulebooks that it may extend. */
export interface Family extends FileText {
  rulebooks: FileText[];
}

/** What a list of levels shows of one. */
export interface Glance {
  name: string | null;
  id: string | null;
  width: number;
  height: number;
  moves: number | null;
  has_goals: boolean;
  target: WinTarget | null;
  /** The pieces, specials and mechanics that it has. */
  elements: string[];
  /** The paths of those that it inherits, starting with the first that it names. */
  rulebooks: string[];
  played: string | null;
}

export interface Chapter {
  name: string;
  first: string;
}

/** Its paths start at the top of the project. */
export interface PackFacts {
  name: string;
  id: string;
  theme: string | null;
  icon: string | null;
  /** As the pack writes them. */
  languages: string[];
  levels: string[];
  chapters: Chapter[];
  curve: WinTarget[];
  tolerance: number;
  bot: string | null;
  calibration: string | null;
  cohort: string;
}

export interface Player {
  /** A name, or the object of a bot file. */
  bot: Bot | { name: string };
  boosters?: Record<string, number>;
  start_with?: Record<string, number>;
}

export interface Calibration {
  bot: Player["bot"];
  intercept: number;
  slope: number;
  cohorts: string[];
}

export interface Difference {
  difference: number;
  before: { win_rate: number };
  after: { win_rate: number };
}

export interface DealSurvey {
  explained: number | null;
  deals: { seed: string; win_rate: number }[];
  seeds: DealSurvey["deals"];
}

export type Layer =
  | "piece"
  | "jelly"
  | "locks"
  | "flow"
  | "spawner"
  | "exit"
  | "portal"
  | "conveyor"
  | "fence"
  | "all";

interface Paint {
  layer: Layer;
  value: string;
  erase: boolean;
  /** Places in `Design.cells`, in the order drawn. */
  cells: number[];
  /** Whether the cells are a rectangle, which large things stay inside. */
  box: boolean;
  fill: boolean;
  mirror_columns: boolean;
  mirror_rows: boolean;
}

/** A key of a level that controls set as a whole. */
export type Key = keyof Keys | "colors" | "flow";

export type Edit =
  | ({ kind: "paint" } & Paint)
  | { kind: "set"; key: Key; value: unknown }
  | { kind: "resize"; width: number; height: number; left: number; top: number }
  | { kind: "rename"; table: string; old: string; name: string }
  | { kind: "remove_piece"; name: string };

export interface BotOptions extends Player {
  seed: string;
  games?: number;
  first_game?: number;
}

export interface TuneOptions extends BotOptions {
  win_rate: number;
  tolerance?: number;
  keep_all?: boolean;
  goal_floor?: number;
}

export interface GenerateOptions extends TuneOptions {
  mechanics: string[];
  width: number | null;
  height: number | null;
  colors: number | null;
}

export interface Tuning {
  text: string;
  moves: number;
  goals: Goals;
  win_rate: number;
  predicted_win_rate?: number;
  games: number;
  reached: boolean;
  note: string | null;
}

export interface Replay {
  level: string;
  name: string;
  seed: string;
  turns: { move: string; cleared: number; points: number }[];
  status: string;
  reason: Position["reason"];
  score: number;
}
