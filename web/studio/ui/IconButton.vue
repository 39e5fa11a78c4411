<script setup lang="ts">
import type { IconName } from "./icons.ts";
import LineIcon from "./LineIcon.vue";

const { keys = "" } = defineProps<{ icon: IconName; label: string; keys?: string }>();
</script>

<template>
  <button
    type="button"
    class="quiet icon"
    :aria-label="label"
    :title="keys ? `${label} (${keys})` : label"
  >
    <LineIcon :name="icon" />
  </button>
</template>
