<script setup lang="ts">
import { type IconName, icons } from "./icons.ts";

const { size = 17 } = defineProps<{ name: IconName; size?: number }>();
</script>

<template>
  <svg viewBox="0 0 24 24" :width="size" :height="size" aria-hidden="true">
    <path :d="icons[name]" />
  </svg>
</template>

<style scoped>
svg {
  flex: none;
  fill: none;
  stroke: currentcolor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 2;
}
</style>
