<script setup lang="ts">
import { computed } from "vue";
import type { Design, PlaytestResult } from "../engine/types.ts";
import { percent } from "../ui/words.ts";
import { heatColor, heatOf } from "./heat.ts";

const { design, result } = defineProps<{ design: Design; result: PlaytestResult }>();

const tiles = computed(() => {
  const heat = heatOf(result, design);
  return design.cells
    .map((cell, index) => ({
      ...cell,
      x: index % design.width,
      y: Math.floor(index / design.width),
      share: heat[index] ?? 0,
    }))
    .filter(({ piece }) => piece !== "#");
});

const label = computed(() => {
  const [worst] = tiles.value.toSorted((a, b) => b.share - a.share);
  if (!worst?.share) return "Heat map: lost games leave no jelly or blocker.";
  return `Heat map: ${worst.name} is left most often, in ${percent(worst.share)} of lost games.`;
});
</script>

<template>
  <svg :viewBox="`0 0 ${design.width} ${design.height}`" role="img" :aria-label="label">
    <rect
      v-for="{ name, x, y, share } in tiles"
      :key="name"
      v-memo="[x, y, share]"
      :x="x + 0.06"
      :y="y + 0.06"
      width="0.88"
      height="0.88"
      rx="0.18"
      :fill="share > 0 ? heatColor(share) : 'var(--raised)'"
    >
      <title>{{ name }}: left in {{ percent(share) }} of lost games</title>
    </rect>
  </svg>
</template>
