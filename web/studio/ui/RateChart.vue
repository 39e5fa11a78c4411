<!-- A chart of win rates from 0 to 100%. Its lines take the class `found` or `compared`.
     The SVG has a box around it, since WebKit makes a bare one as wide as the grid that it is in. -->
<script setup lang="ts">
import { percent } from "./words.ts";

defineProps<{
  width: number;
  height: number;
  left: number;
  right: number;
  y: (rate: number) => number;
}>();
</script>

<template>
  <div role="img">
    <svg :viewBox="`0 0 ${width} ${height}`">
      <g v-for="rate in [0, 0.25, 0.5, 0.75, 1]" :key="rate">
        <line :x1="left" :x2="right" :y1="y(rate)" :y2="y(rate)" stroke="var(--line)" />
        <text v-if="rate % 0.5 === 0" :x="left - 5" :y="y(rate) + 3.5" text-anchor="end">
          {{ percent(rate) }}
        </text>
      </g>
      <slot />
    </svg>
  </div>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  fill: var(--dim);
  font-size: 10px;
  stroke-linejoin: round;
  cursor: pointer;
  user-select: none;
}

:slotted(.found) {
  fill: none;
  stroke: var(--gold);
  stroke-width: 2;
}

:slotted(.compared) {
  fill: none;
  stroke: var(--violet);
  stroke-dasharray: 4 3;
  stroke-width: 1.5;
}
</style>
