import { shallowRef } from "vue";

/** Setting it moves the caret of the JSON there. Both count from 1. */
export const soughtPlace = shallowRef<{ line: number; column: number }>();
