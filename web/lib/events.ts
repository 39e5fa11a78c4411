// What `tercet run --json` prints, and a position's `ids` and `seed`. See docs/events.md.
// Later versions add kinds, names and fields: skip those that you do not know.

export type Status = "playing" | "won" | "lost" | "over" | "stuck";
export type EndReason = "none" | "goals" | "moves" | "time" | "fuse" | "no_moves";

export interface Position {
  /**
   * Rows of pieces with spaces between them, as in "r g* crate2". "_" is empty, "#" a gap, and "+"
   * a further cell of a large piece.
   */
  grid: string[];
  jelly?: string[];
  locks?: string[];
  /** Rows like the grid's, with "." for none. */
  covers?: string[];
  floors?: string[];
  /** By row, then column: the id that events give each piece, or 0. */
  ids: number[][];
  score: number;
  /** Null if the level has no move limit. */
  moves_left: number | null;
  /** What remains of each goal. */
  goals: Record<string, number>;
  status: Status;
  reason: EndReason;
  stars: number;
  /** The swaps. */
  legal: string[];
  /** The cells that may be tapped. */
  taps: string[];
  /** The value of each counter that the level's effects name. */
  counters: Record<string, number>;
  /** The runs and squares that stand on the board, each a list of cells. */
  matches: string[][];
  hash: string;
  /** In decimal. */
  seed: string;
}

/** Gems that one tap would take, in a level that is played by groups. */
export interface TapGroup {
  color: string;
  cells: string[];
  /** It would leave one of these specials, picked at random. */
  makes: string[];
}

export type Tier = "cover" | "piece" | "floor";

/** A blocker, a cover or a floor on the board, however many cells it has. */
export interface Thing {
  tier: Tier;
  /** As in "crate". */
  name: string;
  /** Its token, as in "crate2" or "rack:gb". */
  piece: string;
  /** Its top left one. */
  cell: string;
  cells: string[];
  layers: number;
  /** The colors that it still needs. */
  needs: string[];
}

export type Refusal =
  | "none"
  | "game_ended"
  | "no_such_cell"
  | "not_neighbors"
  | "not_loose"
  | "no_match"
  | "cannot_place"
  | "cannot_add_moves"
  | "cannot_tap"
  | "cannot_swap"
  | "no_such_booster"
  | "fenced";

export interface Turn {
  move: string;
  accepted: boolean;
  refusal: Refusal;
  steps: number;
  /** Gems. */
  cleared: number;
  points: number;
  events: TurnEvent[];
}

export interface Waypoint {
  cell: string;
  tick: number;
  hop: "wait" | "straight" | "slide" | "portal" | "enter";
}

export type BlastShape =
  | "row"
  | "column"
  | "cross"
  | "wide_cross"
  | "area"
  | "wide_area"
  | "color"
  | "board"
  | "flight"
  | "cell"
  | "rows"
  | "columns"
  | "box"
  | "pattern";

interface Happening<Kind> {
  kind: Kind;
  step: number;
  cause:
    | "swap"
    | "match"
    | "blast"
    | "combination"
    | "booster"
    | "finale"
    | "turn"
    | "tap"
    | "effect"
    | "drain"
    | "strike";
  points: number;
  /** The goals that it changes, and what now remains of each. */
  goals: Record<string, number>;
}

type Of<Kind, Fields = unknown> = Kind extends string ? Happening<Kind> & Fields : never;
type OfPiece<Kind, Fields = unknown> = Of<
  Kind,
  { id: number; piece: string; cell: string } & Fields
>;

/**
 * Test `kind`, and TypeScript knows the other fields. For something large, `cell` is its top left
 * cell, and `cells` are all of them.
 */
export type TurnEvent =
  | OfPiece<"swap" | "combine" | "convey" | "spread" | "shuffle", { to: string }>
  | OfPiece<"transform" | "fire", { wave: number }>
  | OfPiece<"damage" | "clear", { cells?: string[]; wave: number }>
  | OfPiece<"unlock", { count: number; wave: number }>
  | OfPiece<"create", { cells?: string[]; group?: number }>
  | OfPiece<"fall" | "spawn", { to: string; path: Waypoint[] }>
  | OfPiece<"exit" | "burn" | "lock", { count: number }>
  | OfPiece<"remove", { cells?: string[] }>
  | OfPiece<"tap">
  | Of<
      "match",
      {
        piece: string;
        shape: "row" | "column" | "square" | "group";
        cells: string[];
        group: number;
      }
    >
  | Of<
      "blast",
      { piece: string; cell: string; to: string; shape: BlastShape; cells: string[]; wave: number }
    >
  | Of<"jelly", { cell: string; count: number; wave: number }>
  | Of<
      "wear",
      { tier: Tier; piece: string; cell: string; cells?: string[]; count: number; wave: number }
    >
  | Of<"lay" | "lift", { tier: Tier; piece: string; cell: string; cells?: string[] }>
  | Of<"strike", { piece: string; cell: string; cells?: string[] }>
  | Of<"count", { cell: string; count: number; counter: string }>
  | Of<"moves" | "bonus", { count: number }>
  | Of<"no_moves" | "finale">
  | Of<"end", { status: Status; reason: EndReason }>;
