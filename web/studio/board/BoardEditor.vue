<!-- The board at the largest size that fits, with its rulers and the buttons that resize it. -->
<script setup lang="ts">
import { computed, onBeforeUnmount, onMounted, ref, useTemplateRef, watchPostEffect } from "vue";
import { unpackDrawings } from "../../board/drawings.ts";
import { Painter } from "../../board/painter.ts";
import { boardDrawings } from "../engine/calls.ts";
import { followTheme } from "../game/art.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import BoardEdges from "./BoardEdges.vue";
import CellGrid from "./CellGrid.vue";

/** Around the board in the picture, for its rim and its gates. */
const rim = 32;
const largestCell = 76;

const area = useTemplateRef<HTMLElement>("area");
const canvas = useTemplateRef<HTMLCanvasElement>("canvas");
const room = ref({ width: 0, height: 0 });
const observer = new ResizeObserver(([entry]) => {
  if (entry) room.value = entry.contentRect;
});
onMounted(() => {
  if (area.value) observer.observe(area.value);
});
onBeforeUnmount(() => {
  observer.disconnect();
});

const shown = computed(() => current.value.shown);
const painter = computed(() => canvas.value && new Painter(canvas.value));

/** In CSS pixels, but a whole number of device pixels. */
const cell = computed(() => {
  const { width = 1, height = 1 } = shown.value?.design ?? {};
  const fit = Math.min(room.value.width / width, room.value.height / height, largestCell);
  return Math.max(8, Math.floor(fit * devicePixelRatio)) / devicePixelRatio;
});

watchPostEffect(() => {
  followTheme();
  if (!canvas.value || !shown.value || room.value.width === 0) return;
  const { text, design } = shown.value;
  const side = Math.round(cell.value * devicePixelRatio);
  const edge = Math.round(rim * devicePixelRatio);
  const [width, height] = [design.width * side + 2 * edge, design.height * side + 2 * edge];
  if (canvas.value.width !== width || canvas.value.height !== height)
    Object.assign(canvas.value, { width, height });
  const picture = { text, cell: side, left: edge, top: edge, deal: settings.deal };
  painter.value?.paint(unpackDrawings(boardDrawings(picture)));
});
</script>

<template>
  <div ref="area" class="area">
    <div
      v-if="shown"
      class="board"
      :class="{ frozen: !current.inspection.editable }"
      :style="{ '--cell': `${cell}px`, '--rim': `${rim}px` }"
    >
      <canvas ref="canvas" aria-hidden="true" />
      <div class="ruler columns" aria-hidden="true">
        <span v-for="column in shown.design.width" :key="column">{{
          shown.design.cells[column - 1]?.name[0]
        }}</span>
      </div>
      <div class="ruler rows" aria-hidden="true">
        <span v-for="row in shown.design.height" :key="row">{{ row }}</span>
      </div>
      <CellGrid :design="shown.design" />
    </div>
    <p v-else class="hint">The board appears once the JSON has a whole grid.</p>
    <BoardEdges v-if="shown" :design="shown.design" />
  </div>
</template>

<style scoped>
.area {
  contain: strict;
  display: grid;
  place-content: center;
  padding: 32px 42px 42px 34px;
  overflow: hidden;
}

.board {
  position: relative;
}

canvas {
  position: absolute;
  top: calc(-1 * var(--rim));
  left: calc(-1 * var(--rim));
  width: calc(100% + 2 * var(--rim));
  height: calc(100% + 2 * var(--rim));
}

.frozen canvas {
  opacity: 0.45;
}

.ruler {
  position: absolute;
  display: grid;
  place-items: center;
  color: var(--dim);
  font: 700 11px var(--display);
}

.columns {
  bottom: calc(100% + 13px);
  grid-auto-columns: var(--cell);
  grid-auto-flow: column;
}

.rows {
  right: calc(100% + 15px);
  grid-auto-rows: var(--cell);
}

@media (max-width: 719px) {
  .area {
    padding: 26px 14px 14px 28px;
  }
}
</style>
