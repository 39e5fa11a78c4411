// What the dialog of elements shows.
import { shallowRef } from "vue";
import { dialog } from "../state/dialog.ts";
import { refusal } from "./refusal.ts";
import type { ElementAddress } from "./types.ts";

export type View = ElementAddress | { table: "gallery" };

export const selection = shallowRef<View>({ table: "gallery" });

export function show(view: View): void {
  refusal.value = undefined;
  selection.value = view;
  if (dialog.value?.kind !== "elements") dialog.value = { kind: "elements" };
}

export const isShown = (view: View): boolean =>
  JSON.stringify(view) === JSON.stringify(selection.value);
