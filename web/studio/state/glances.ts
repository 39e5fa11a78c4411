// Keeps each level's `glance` up to date. An edit to a rulebook outdates hundreds at once, so they
// are read a few at a time, between the page's frames.
import { watch } from "vue";
import type { Draft } from "./draft.ts";
import { current, drafts } from "./pack.ts";

const sliceTime = 12;

let timer: number | undefined;

function refresh(waiting: Draft[]): void {
  const end = performance.now() + sliceTime;
  for (const [index, draft] of waiting.entries()) {
    draft.glance.value = draft.freshGlance;
    if (performance.now() < end) continue;
    timer = window.setTimeout(refresh, 0, waiting.slice(index + 1));
    return;
  }
}

export function keepGlances(): void {
  watch(
    () => drafts.value.map((draft) => draft.family),
    () => {
      clearTimeout(timer);
      refresh([current.value, ...drafts.value]);
    },
    { immediate: true },
  );
}
