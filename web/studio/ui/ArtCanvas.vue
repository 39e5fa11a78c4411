<!-- A small square picture in the game's art. It is drawn again when what `draw` reads changes. -->
<script lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";
import { unpackDrawings } from "../../board/drawings.ts";
import { Painter } from "../../board/painter.ts";
import { followTheme } from "../game/art.ts";

// One painter draws them all, so that they share its rasters.
const easel = document.createElement("canvas");
const painter = new Painter(easel);
</script>

<script setup lang="ts">
const { size, draw } = defineProps<{
  size: number;
  /** Gives the drawings for a side in device pixels. */
  draw: (side: number) => Uint8Array<ArrayBuffer> | undefined;
}>();
const canvas = useTemplateRef<HTMLCanvasElement>("canvas");

watchPostEffect(() => {
  followTheme();
  const side = Math.round(size * Math.max(devicePixelRatio, 2));
  const drawings = canvas.value && draw(side);
  if (!canvas.value || !drawings) return;
  if (easel.height < side) easel.width = easel.height = side;
  canvas.value.width = canvas.value.height = side;
  painter.paint(unpackDrawings(drawings));
  canvas.value.getContext("2d")?.drawImage(easel, 0, 0);
});
</script>

<template>
  <canvas
    ref="canvas"
    :style="{ width: `${size}px`, height: `${size}px`, flex: 'none' }"
    aria-hidden="true"
  />
</template>
