<!-- The cells of an area around its origin. A click, a drag or Space marks and unmarks them. -->
<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watchEffect } from "vue";
import IconButton from "../ui/IconButton.vue";
import { covers, longestSide, type Offset, offsetsWithin, reachOf } from "./areas.ts";
import type { AreaPart } from "./types.ts";

const { parts } = defineProps<{ parts: AreaPart[] }>();
const emit = defineEmits<{ draw: [cells: Offset[], marks: boolean] }>();
const grid = useTemplateRef<HTMLElement>("grid");
const farthest = (longestSide - 1) / 2;

/** It never shrinks, so that no cell moves away from under the pointer. */
const reach = ref(3);
watchEffect(() => (reach.value = Math.max(reach.value, ...parts.map(reachOf))));

const side = computed(() => 2 * reach.value + 1);
const cells = computed(() => offsetsWithin(reach.value));
const cursor = ref("0,0");
const stroke = shallowRef<{ cells: Offset[]; marks: boolean }>();

function isMarked(cell: Offset): boolean {
  if (stroke.value?.cells.includes(cell)) return stroke.value.marks;
  return parts.some((part) => covers(part, cell));
}

function nameOf([right, down]: Offset): string {
  const ways = [
    right && `${Math.abs(right)} ${right > 0 ? "right" : "left"}`,
    down && `${Math.abs(down)} ${down > 0 ? "down" : "up"}`,
  ];
  return ways.filter(Boolean).join(", ") || "Its own cell";
}

function extend({ clientX, clientY }: PointerEvent): void {
  if (!stroke.value) return;
  const under = document.elementFromPoint(clientX, clientY);
  const cell = cells.value[[...(grid.value?.children ?? [])].findIndex((each) => each === under)];
  if (cell && !stroke.value.cells.includes(cell))
    stroke.value = { ...stroke.value, cells: [...stroke.value.cells, cell] };
}

function begin(event: PointerEvent, cell: Offset): void {
  (event.target as Element).setPointerCapture(event.pointerId);
  stroke.value = { cells: [cell], marks: !isMarked(cell) };
}

function finish(): void {
  if (stroke.value) emit("draw", stroke.value.cells, stroke.value.marks);
  stroke.value = undefined;
}

/** A pointer's click has already been drawn as a stroke. */
function onClick({ detail }: MouseEvent, cell: Offset): void {
  if (detail === 0) emit("draw", [cell], !isMarked(cell));
}

function moveFocus(to: Offset): void {
  const index = cells.value.findIndex((cell) => String(cell) === String(to));
  (grid.value?.children[index] as HTMLElement | undefined)?.focus();
}
</script>

<template>
  <div class="frame">
    <div
      ref="grid"
      class="cells"
      role="group"
      aria-label="Cells of the area"
      :style="{ '--side': side }"
      @pointermove="extend"
      @pointerup="finish"
      @pointercancel="stroke = undefined"
    >
      <button
        v-for="cell in cells"
        :key="String(cell)"
        :class="{ origin: String(cell) === '0,0' }"
        :aria-label="nameOf(cell)"
        :aria-pressed="isMarked(cell)"
        :tabindex="String(cell) === cursor ? 0 : -1"
        @focus="cursor = String(cell)"
        @pointerdown.left="begin($event, cell)"
        @click="onClick($event, cell)"
        @keydown.left.prevent="moveFocus([cell[0] - 1, cell[1]])"
        @keydown.right.prevent="moveFocus([cell[0] + 1, cell[1]])"
        @keydown.up.prevent="moveFocus([cell[0], cell[1] - 1])"
        @keydown.down.prevent="moveFocus([cell[0], cell[1] + 1])"
      />
    </div>
    <IconButton
      icon="plus"
      label="Show a larger grid"
      :disabled="reach >= farthest"
      @click="reach++"
    />
  </div>
</template>

<style scoped>
.frame {
  display: flex;
  gap: 2px;
  align-items: start;
  max-width: 100%;
}

.cells {
  display: grid;
  grid-template-columns: repeat(var(--side), minmax(0, 1fr));
  gap: 2px;
  width: clamp(148px, var(--side) * 17px, 440px);
  padding: 4px;
  border-radius: 8px;
  background: var(--well);
  touch-action: none;
}

.cells button {
  min-width: 0;
  min-height: 0;
  aspect-ratio: 1;
  padding: 0;
  border-radius: 3px;
  touch-action: none;
}

.cells button[aria-pressed="true"],
.cells button[aria-pressed="true"]:enabled:hover {
  background: var(--gold);
  color: var(--ink);
}

.origin::after {
  content: "";
  width: 42%;
  aspect-ratio: 1;
  border-radius: 50%;
  background: currentcolor;
}
</style>
