<script setup lang="ts">
import { onMounted, onWatcherCleanup, useTemplateRef, watch } from "vue";
import { boardDrawings } from "../engine/calls.ts";
import type { Draft } from "../state/draft.ts";
import { showPicture } from "../ui/pictures.ts";

const { draft, size } = defineProps<{ draft: Draft; size: number }>();
const canvas = useTemplateRef<HTMLCanvasElement>("canvas");

function draw(): void {
  if (!canvas.value || !draft.shown) return;
  const { text, design } = draft.shown;
  const side = 2 * size;
  const cell = Math.floor((side - 6) / Math.max(design.width, design.height));
  const [left, top] = [(side - cell * design.width) >> 1, (side - cell * design.height) >> 1];
  showPicture(canvas.value, side, boardDrawings({ text, cell, left, top, deal: false }));
}

onMounted(draw);
// It waits for a pause, to leave a stroke's frames to the board.
watch(
  () => draft.shown,
  () => {
    const timer = setTimeout(draw, 200);
    onWatcherCleanup(() => {
      clearTimeout(timer);
    });
  },
);
</script>

<template>
  <canvas
    ref="canvas"
    :style="{ width: `${size}px`, height: `${size}px`, flex: 'none' }"
    aria-hidden="true"
  />
</template>
