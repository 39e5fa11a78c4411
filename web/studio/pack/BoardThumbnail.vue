<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";
import { boardDrawings } from "../engine/calls.ts";
import type { Draft } from "../state/draft.ts";
import { showPicture } from "../ui/pictures.ts";

const { draft, size } = defineProps<{ draft: Draft; size: number }>();
const canvas = useTemplateRef("canvas");

watchPostEffect(() => {
  if (!canvas.value || !draft.shown) return;
  const { text, design } = draft.shown;
  const side = 2 * size;
  const cell = Math.floor((side - 6) / Math.max(design.width, design.height));
  const [left, top] = [(side - cell * design.width) >> 1, (side - cell * design.height) >> 1];
  showPicture(canvas.value, side, boardDrawings({ text, cell, left, top, deal: false }));
});
</script>

<template>
  <canvas
    ref="canvas"
    :style="{ width: `${size}px`, height: `${size}px`, flex: 'none' }"
    aria-hidden="true"
  />
</template>
