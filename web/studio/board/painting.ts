// Turns the pointer and the keyboard on the board into strokes.
import { computed, type Ref, ref, shallowRef } from "vue";
import type { Design } from "../engine/types.ts";
import { brush, findsSide, takeBrush, tools } from "../state/brush.ts";
import { reportError } from "../state/notices.ts";
import { current } from "../state/pack.ts";
import { footprint, nearestSide, pickedBrush, type Side } from "./aim.ts";
import { Stroke } from "./stroke.ts";

const arrows: Partial<Record<string, [across: number, down: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const clamp = (value: number, count: number): number => Math.min(Math.max(value, 0), count - 1);

export interface Painting {
  /** The cell of the keyboard, or the last that the pointer was on. */
  cursor: Readonly<Ref<number>>;
  /** What the brush covers at the cursor, and its mirror images. */
  aimed: Readonly<Ref<number[]>>;
  /** The side of the cursor that a fence would stand on. */
  fenceSide: Readonly<Ref<Side | undefined>>;
  /** The entrance of a portal that waits for its other end. */
  pending: Readonly<Ref<number | undefined>>;
  handlers: Record<string, (event: never) => void>;
}

export function usePainting(design: Readonly<Ref<Design>>): Painting {
  const lastCell = ref(0);
  const cursor = computed(() => clamp(lastCell.value, design.value.cells.length));
  const waiting = shallowRef<Stroke>();
  const pointedSide = ref<Side>("v");
  let stroke: Stroke | undefined;

  function cellAt(column: number, row: number): number {
    const { width, height } = design.value;
    return clamp(row, height) * width + clamp(column, width);
  }

  function moveTo(cell: number): void {
    lastCell.value = cell;
    try {
      stroke?.extendTo(cell);
    } catch (error) {
      stroke = undefined;
      const [{ text }, held] = [current.value, brush.value];
      reportError("Not painted", error, () => current.value.text === text && brush.value === held);
    }
  }

  function begin(cell: number, options?: { erase?: boolean; box?: boolean }): void {
    const resumed = waiting.value?.fits(current.value) && !options?.erase && waiting.value;
    const side = pointedSide.value;
    stroke = resumed || new Stroke(current.value, design.value, cell, { ...options, side });
    waiting.value = undefined;
    moveTo(cell);
  }

  function end(): void {
    if (stroke?.awaitsEnd) waiting.value = stroke;
    else stroke?.finish();
    stroke = undefined;
  }

  function go(cell: number): void {
    if (stroke && !stroke.fits(current.value)) end();
    if (cell !== cursor.value) moveTo(cell);
  }

  function pickUp(cell: number): void {
    const picked = pickedBrush(cell, design.value, brush.value);
    if (picked) takeBrush(picked);
  }

  /** Gives the cell under the pointer. Between strokes, it also notes the nearest side. */
  function follow(event: PointerEvent): number {
    const box = (event.currentTarget as Element).getBoundingClientRect();
    const size = box.width / design.value.width;
    const [column, row] = [(event.clientX - box.left) / size, (event.clientY - box.top) / size];
    if (!stroke) pointedSide.value = nearestSide((column % 1) - 0.5, (row % 1) - 0.5);
    return cellAt(Math.floor(column), Math.floor(row));
  }

  const handlers = {
    pointerdown(event: PointerEvent): void {
      if (!event.isPrimary || event.button === 1) return;
      const grid = event.currentTarget as HTMLElement;
      // A field that is being typed in commits before the stroke starts.
      grid.focus({ preventScroll: true, focusVisible: false } as FocusOptions);
      grid.setPointerCapture(event.pointerId);
      if (event.altKey) pickUp(follow(event));
      else begin(follow(event), { erase: event.button === 2, box: event.shiftKey });
    },
    pointermove(event: PointerEvent): void {
      if (event.isPrimary) go(follow(event));
    },
    lostpointercapture: end,
    blur: end,
    contextmenu(event: Event): void {
      event.preventDefault();
    },
    keydown(event: KeyboardEvent): void {
      const { key, shiftKey } = event;
      const arrow = arrows[key];
      const { width } = design.value;
      if (arrow) {
        if (shiftKey && !stroke) begin(cursor.value);
        go(cellAt((cursor.value % width) + arrow[0], Math.floor(cursor.value / width) + arrow[1]));
      } else if ([" ", "Enter", "Delete", "Backspace"].includes(key)) {
        begin(cursor.value, { erase: key === "Delete" || key === "Backspace" });
        end();
      } else if (key === "i") pickUp(cursor.value);
      else if (key === "Escape") waiting.value = undefined;
      else return;
      event.preventDefault();
    },
    keyup(event: KeyboardEvent): void {
      const isDragging = (event.currentTarget as Element).matches(":active");
      if (event.key === "Shift" && !isDragging) end();
    },
  };

  const aimed = computed(() => {
    const { width, height } = design.value;
    return footprint(brush.value, cursor.value, design.value).flatMap((cell) => {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      const columns = tools.mirrorColumns ? [column, width - 1 - column] : [column];
      const rows = tools.mirrorRows ? [row, height - 1 - row] : [row];
      return rows.flatMap((down) => columns.map((across) => cellAt(across, down)));
    });
  });
  const fenceSide = computed(() => {
    if (findsSide(brush.value)) return pointedSide.value;
    return brush.value.layer === "fence" ? (brush.value.value as Side) : undefined;
  });
  const pending = computed(() =>
    waiting.value?.fits(current.value) ? waiting.value.trail[0] : undefined,
  );
  return { cursor, aimed, fenceSide, pending, handlers };
}
