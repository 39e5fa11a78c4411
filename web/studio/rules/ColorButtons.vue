<!-- A button for each of some colors. With `pressed` they are switches. -->
<script setup lang="ts">
import { colors } from "../board/tokens.ts";
import ArtIcon from "../ui/ArtIcon.vue";

withDefaults(
  defineProps<{
    label: (color: string) => string;
    among?: string[];
    pressed?: string[];
  }>(),
  { among: () => colors, pressed: undefined },
);
const emit = defineEmits<{ pick: [color: string, index: number] }>();
</script>

<template>
  <span class="row wrap colors">
    <button
      v-for="(color, index) in among"
      :key="index"
      class="quiet icon"
      :aria-label="label(color)"
      :title="label(color)"
      :aria-pressed="pressed?.includes(color)"
      @click="emit('pick', color, index)"
    >
      <ArtIcon :name="color" :size="20" />
    </button>
  </span>
</template>

<style scoped>
.colors {
  gap: 1px;
}
</style>
