<!-- Adds and removes columns and rows. With mirroring, both sides change together.
     The buttons keep to the rim of the room, so that a board that grows cannot push them away. -->
<script setup lang="ts">
import type { Design } from "../engine/types.ts";
import { tools } from "../state/brush.ts";
import IconButton from "../ui/IconButton.vue";
import { resizeBoard } from "./edits.ts";

const { design } = defineProps<{ design: Design }>();

function grow(columns: number, rows: number): void {
  const left = tools.mirrorColumns ? columns : 0;
  const top = tools.mirrorRows ? rows : 0;
  const [width, height] = [design.width + columns + left, design.height + rows + top];
  resizeBoard(width, height, left, top);
}
</script>

<template>
  <div class="edge right">
    <IconButton
      icon="plus"
      :label="tools.mirrorColumns ? 'Add a column on each side' : 'Add a column'"
      @click="grow(1, 0)"
    />
    <IconButton
      icon="minus"
      :label="tools.mirrorColumns ? 'Remove a column on each side' : 'Remove the last column'"
      @click="grow(-1, 0)"
    />
  </div>
  <div class="edge bottom">
    <IconButton
      icon="minus"
      :label="tools.mirrorRows ? 'Remove a row on each side' : 'Remove the last row'"
      @click="grow(0, -1)"
    />
    <IconButton
      icon="plus"
      :label="tools.mirrorRows ? 'Add a row on each side' : 'Add a row'"
      @click="grow(0, 1)"
    />
  </div>
</template>

<style scoped>
.edge {
  position: absolute;
  display: flex;
}

.edge button {
  min-width: 26px;
  min-height: 26px;
}

.right {
  top: 50%;
  right: 3px;
  flex-direction: column;
  translate: 0 -50%;
}

.bottom {
  bottom: 2px;
  left: 50%;
  translate: -50%;
}

@media (max-width: 719px) {
  .edge {
    display: none;
  }
}
</style>
