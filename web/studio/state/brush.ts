// What the next stroke paints, and how.
import { reactive, shallowRef } from "vue";
import type { Layer } from "../engine/types.ts";

export interface Brush {
  layer: Layer;
  value: string;
}

export type Shape = "free" | "box" | "fill";

export const brush = shallowRef<Brush>({ layer: "piece", value: "crate" });

interface Tools {
  shape: Shape;
  mirrorColumns: boolean;
  mirrorRows: boolean;
  /** The brush takes its layer off, as the right button does. */
  erase: boolean;
  fuse: number;
  /** Cells that a panel points at. */
  lit: string[];
}

export const tools = reactive<Tools>({
  shape: "free",
  mirrorColumns: true,
  mirrorRows: false,
  erase: false,
  fuse: 9,
  lit: [],
});

export const isBrush = (other: Brush): boolean =>
  other.layer === brush.value.layer && other.value === brush.value.value;

export function takeBrush({ layer, value }: Brush): void {
  brush.value = { layer, value };
  tools.erase = false;
}

/** These follow the pointer's path, whatever the shape. */
export const drawsPath = ({ layer, value }: Brush): boolean =>
  layer === "portal" || layer === "conveyor" || (value === "along" && layer === "flow");

/** The fence that stands on whichever side of a cell the pointer is nearest. */
export const findsSide = ({ layer, value }: Brush): boolean => layer === "fence" && value === "";
