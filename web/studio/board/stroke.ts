// One stroke, from the pointer or the keyboard. Each step paints the whole of it again on the text
// that it began with, so a box can shrink and a path can be taken back.
import { painted } from "../engine/calls.ts";
import type { Design } from "../engine/types.ts";
import { brush, drawsPath, findsSide, type Shape, tools } from "../state/brush.ts";
import type { Draft } from "../state/draft.ts";
import { footprint, type Side, tierOf } from "./aim.ts";
import { watchLosses } from "./losses.ts";
import { type Thing, thingsIn } from "./things.ts";

export class Stroke {
  readonly #brush = brush.value;
  readonly #erase;
  readonly #shape: Shape | "path";
  readonly #before;
  readonly #tellLosses;
  /** That of a fence which runs along the line where the stroke began. */
  readonly #side: Side | undefined;
  #cells: number[] = [];
  #painted: string | undefined;
  /** Each cell that it went through, as a chain of neighbors. */
  readonly trail: number[];

  constructor(
    readonly draft: Draft,
    readonly design: Design,
    start: number,
    options: { erase?: boolean; box?: boolean; side: Side },
  ) {
    this.#erase = Boolean(options.erase) || tools.erase || this.#brush.layer === "all";
    this.#shape = options.box ? "box" : tools.shape;
    if (drawsPath(this.#brush) && !this.#erase) this.#shape = "path";
    this.#side = findsSide(this.#brush) ? options.side : undefined;
    if (this.#side) this.#shape = "box";
    this.#before = draft.family;
    this.#tellLosses = watchLosses(draft);
    this.trail = [start];
  }

  /** A portal that has only its entrance takes its other end from the next click. */
  get awaitsEnd(): boolean {
    return this.#brush.layer === "portal" && this.#shape === "path" && this.trail.length === 1;
  }

  /** Whether it can go on: nothing else has changed the level or the brush. */
  fits(draft: Draft): boolean {
    return draft === this.draft && brush.value === this.#brush && draft.text === this.#painted;
  }

  /** @throws TercetError if the level cannot take it. */
  extendTo(cell: number): void {
    const { width } = this.design;
    for (let at = this.trail.at(-1) ?? cell; at !== cell;) {
      const across = (cell % width) - (at % width);
      const down = Math.floor(cell / width) - Math.floor(at / width);
      at += Math.abs(across) > Math.abs(down) ? Math.sign(across) : Math.sign(down) * width;
      if (this.#shape === "path" && at === this.trail.at(-2)) this.trail.pop();
      else this.trail.push(at);
    }
    this.#cells = this.#shape === "box" ? this.#box(cell) : this.trail;
    this.#painted = painted(this.#before, {
      kind: "paint",
      ...this.#brush,
      value: this.#side ?? this.#brush.value,
      erase: this.#erase,
      cells: this.#cells,
      box: this.#shape === "box",
      fill: this.#shape === "fill",
      mirror_columns: tools.mirrorColumns,
      mirror_rows: tools.mirrorRows,
    });
    this.draft.commit(this.#painted, this);
  }

  /** Says what it took away besides what it was aimed at. */
  finish(): void {
    if (this.draft.text !== this.#painted) return;
    // Mirror images and a filled area are meant too, as far as they hold the same.
    const likeness = ({ tier, name, detail }: Thing): string =>
      [tier, name, tier === "flow" ? "" : detail].join();
    const meant = new Set(this.#aimedAt().map(likeness));
    this.#tellLosses({ isMeant: (thing) => meant.has(likeness(thing)) });
  }

  #aimedAt(): Thing[] {
    // A new portal or conveyor is not drawn in order to remove an old one.
    if (this.#shape === "path" && this.#brush.layer !== "flow") return [];
    const { design } = this;
    const isDabbed = this.#shape === "free" && !this.#erase;
    const places = this.#cells.flatMap((cell) =>
      isDabbed ? footprint(this.#brush, cell, design) : cell,
    );
    const names = new Set(places.map((cell) => design.cells[cell]?.name));
    const own = tierOf(this.#brush, design);
    return thingsIn(design).filter(
      ({ tier, cells }) =>
        (own === "all" ? tier !== "script" : tier === own) && cells.some((cell) => names.has(cell)),
    );
  }

  #box(corner: number): number[] {
    const span = (one: number, other: number): number[] =>
      Array.from({ length: Math.abs(one - other) + 1 }, (_, step) => Math.min(one, other) + step);
    const { width } = this.design;
    const start = this.trail[0] ?? corner;
    const lastColumn = this.#side === "<" || this.#side === ">" ? start : corner;
    const lastRow = this.#side === "^" || this.#side === "v" ? start : corner;
    const columns = span(start % width, lastColumn % width);
    return span(Math.floor(start / width), Math.floor(lastRow / width)).flatMap((row) =>
      columns.map((column) => row * width + column),
    );
  }
}
