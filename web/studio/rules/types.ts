// A level's own elements, in the form in which Tercet writes them.
export type AreaPart =
  | "self"
  | "beside"
  | "board"
  | { rows: number }
  | { columns: number }
  | { box: number }
  | { picture: string[] }
  | { color: string }
  | { piece: string };

export type Area = AreaPart | AreaPart[];

/** A token, or weights by token. */
export type Choices = string | Record<string, number>;

/** It has exactly one of the first seven keys. */
export interface Effect {
  blast?: Area;
  fly?: number;
  convert?: Area;
  place?: Choices;
  become?: Choices;
  move?: Area;
  count?: string;
  as?: "match";
  does?: Effect[] | "partner";
  to?: string;
  in?: Area;
  pick?: number;
  keep_layers?: boolean;
  by?: number;
  every?: number;
  unless?: string;
}

export type Trigger = "hit" | "destroyed" | "turn";
export type PieceKind = "piece" | "cover" | "floor";

export interface Traits {
  kind?: PieceKind;
  family?: string;
  size?: [number, number];
  loose?: boolean;
  spreads?: boolean;
  exits?: boolean;
  layers?: number | "endless";
  max_layers?: number;
  needs?: string[];
  damaged_by: string[];
  drained_by?: string;
  hit_per_cell?: boolean;
  stops_lines?: boolean;
  hides?: boolean;
  buried?: boolean;
  carried?: boolean;
  on?: Partial<Record<Trigger, Effect[]>>;
}

export interface SpecialTraits {
  family?: string;
  colored?: boolean;
  matches?: boolean;
  combines?: boolean;
  made_by?: (string | number)[];
  fired_by?: string[];
  does?: Effect[];
}

export interface Combination {
  of: [own: string, partner: string];
  does: Effect[];
}

export interface Elements {
  specials: Record<string, SpecialTraits>;
  pieces: Record<string, Traits>;
  boosters: Record<string, Effect[]>;
  combinations: Combination[];
}

export type NamedTable = "specials" | "pieces" | "boosters";

export interface NamedElement {
  table: NamedTable;
  name: string;
}

export type ElementAddress = NamedElement | { table: "combinations"; index: number };

/** What a list of effects belongs to, which decides what its effects may name. */
export interface EffectOwner {
  /** The piece whose trigger it is. */
  piece?: Traits;
  /** In a combination, what the other piece is. */
  partner?: "gem" | "special";
}

export interface Option {
  value: string;
  label: string;
  group?: string;
}
