<!-- A token, a goal or a sprite, as the game draws it. -->
<script setup lang="ts">
import { computed } from "vue";
import { iconDrawings } from "../engine/calls.ts";
import { current } from "../state/pack.ts";
import ArtCanvas from "./ArtCanvas.vue";

const { name, size = 22 } = defineProps<{ name: string; size?: number }>();

/** Only what the level defines matters here, so painting the board redraws no icon. */
const text = computed(() => {
  const { pieces, specials, combinations, boosters } = current.value.shown?.design.keys ?? {};
  return JSON.stringify({ grid: ["."], pieces, specials, combinations, boosters });
});

const draw = (side: number): Uint8Array<ArrayBuffer> => iconDrawings(text.value, name, side);
</script>

<template>
  <ArtCanvas :size :draw />
</template>
