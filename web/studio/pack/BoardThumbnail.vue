<script setup lang="ts">
import { onWatcherCleanup, shallowRef, watch } from "vue";
import { boardDrawings } from "../engine/calls.ts";
import type { Draft } from "../state/draft.ts";
import ArtCanvas from "../ui/ArtCanvas.vue";

const { draft } = defineProps<{ draft: Draft; size: number }>();

/** It follows the draft after a pause, to leave a stroke's frames to the board. */
const settled = shallowRef(draft.shown);
watch(
  () => draft.shown,
  (shown) => {
    const timer = setTimeout(() => (settled.value = shown), 200);
    onWatcherCleanup(() => {
      clearTimeout(timer);
    });
  },
);

function draw(side: number): Uint8Array<ArrayBuffer> | undefined {
  if (!settled.value) return undefined;
  const { text, design } = settled.value;
  const cell = Math.floor((side - 6) / Math.max(design.width, design.height));
  const [left, top] = [(side - cell * design.width) >> 1, (side - cell * design.height) >> 1];
  return boardDrawings({ text, cell, left, top, deal: false });
}
</script>

<template>
  <ArtCanvas :size :draw />
</template>
