<!-- A token, a goal or a sprite, as the game draws it. -->
<script setup lang="ts">
import { computed, useTemplateRef, watchPostEffect } from "vue";
import { iconDrawings } from "../engine/calls.ts";
import { current } from "../state/pack.ts";
import { showPicture } from "./pictures.ts";

const { name, size = 22 } = defineProps<{ name: string; size?: number }>();
const canvas = useTemplateRef<HTMLCanvasElement>("canvas");

/** Only the level's own pieces matter here, so painting the board redraws no icon. */
const text = computed(() =>
  JSON.stringify({ grid: ["."], pieces: current.value.shown?.design.keys.pieces }),
);

watchPostEffect(() => {
  const side = Math.round(size * Math.max(devicePixelRatio, 2));
  if (canvas.value) showPicture(canvas.value, side, iconDrawings(text.value, name, side));
});
</script>

<template>
  <canvas
    ref="canvas"
    :style="{ width: `${size}px`, height: `${size}px`, flex: 'none' }"
    aria-hidden="true"
  />
</template>
