// Why the last change was not made, and the part of the form that asked for it.
import { shallowRef } from "vue";

export const refusal = shallowRef<{ reason: string; spot: symbol | undefined }>();

let touched: symbol | undefined;

export function touch(spot: symbol): void {
  touched = spot;
}

export function refuse(reason: string): false {
  refusal.value = { reason, spot: touched };
  return false;
}
