<!-- The lines and labels of win rates from 0 to 100%, inside a chart's <svg>. -->
<script setup lang="ts">
import { percent } from "./words.ts";

defineProps<{ left: number; right: number; y: (rate: number) => number }>();
</script>

<template>
  <g v-for="rate in [0, 0.25, 0.5, 0.75, 1]" :key="rate">
    <line :x1="left" :x2="right" :y1="y(rate)" :y2="y(rate)" stroke="var(--line)" />
    <text v-if="rate % 0.5 === 0" :x="left - 5" :y="y(rate) + 3.5" text-anchor="end">{{
      percent(rate)
    }}</text>
  </g>
</template>

<style scoped>
text {
  fill: var(--dim);
  font-size: 10px;
}
</style>
