// The levels that are open, in no order.
import { shallowRef } from "vue";
import type { Draft } from "./draft.ts";

export const levels = shallowRef<Draft[]>([]);
