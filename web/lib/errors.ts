/** Something wrong with a level, a replay, a move or an option. Parts that do not apply are null. */
export interface Problem {
  /** Where it is, in words, as in "line 3, column 12, moves". */
  place: string | null;
  /** The rulebook that has it, if the level itself does not. */
  file?: string | null;
  line: number | null;
  column: number | null;
  /** The path of the value, as in "rules.match". */
  key: string | null;
  cell: string | null;
  message: string;
}

/** The engine refused an input. The message gives the first problem and its place. */
export class TercetError extends Error {
  override readonly name = "TercetError";

  constructor(
    message: string,
    readonly problems: readonly Problem[],
  ) {
    super(message);
  }
}
