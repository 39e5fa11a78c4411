// One stroke, from the pointer or the keyboard. Each step paints the whole of it again on the text
// that it began with, so a box can shrink and a path can be taken back.
import { edited } from "../engine/calls.ts";
import { brush, drawsPath, type Shape, tools } from "../state/brush.ts";
import type { Draft } from "../state/draft.ts";

export class Stroke {
  readonly #brush = brush.value;
  readonly #erase;
  readonly #shape: Shape | "path";
  readonly #before;
  #painted: string | undefined;
  /** Each cell that it went through, as a chain of neighbors. */
  readonly trail: number[];

  constructor(
    readonly draft: Draft,
    readonly width: number,
    start: number,
    options: { erase?: boolean; box?: boolean } = {},
  ) {
    this.#erase = Boolean(options.erase) || tools.erase || this.#brush.layer === "all";
    this.#shape = options.box ? "box" : tools.shape;
    if (drawsPath(this.#brush) && !this.#erase) this.#shape = "path";
    this.#before = draft.text;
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
    for (let at = this.trail.at(-1) ?? cell; at !== cell;) {
      const across = (cell % this.width) - (at % this.width);
      const down = Math.floor(cell / this.width) - Math.floor(at / this.width);
      at += Math.abs(across) > Math.abs(down) ? Math.sign(across) : Math.sign(down) * this.width;
      if (this.#shape === "path" && at === this.trail.at(-2)) this.trail.pop();
      else this.trail.push(at);
    }
    this.#painted = edited(this.#before, {
      kind: "paint",
      ...this.#brush,
      erase: this.#erase,
      cells: this.#shape === "box" ? this.#box(cell) : this.trail,
      fill: this.#shape === "fill",
      mirror_columns: tools.mirrorColumns,
      mirror_rows: tools.mirrorRows,
    });
    this.draft.commit(this.#painted, this);
  }

  #box(corner: number): number[] {
    const span = (one: number, other: number): number[] =>
      Array.from({ length: Math.abs(one - other) + 1 }, (_, step) => Math.min(one, other) + step);
    const { width } = this;
    const start = this.trail[0] ?? corner;
    const columns = span(start % width, corner % width);
    return span(Math.floor(start / width), Math.floor(corner / width)).flatMap((row) =>
      columns.map((column) => row * width + column),
    );
  }
}
