<script setup lang="ts">
import { type Brush, isBrush, takeBrush } from "../state/brush.ts";
import IconButton from "../ui/IconButton.vue";
import type { IconName } from "../ui/icons.ts";

const { icon = "free" } = defineProps<{ brush: Brush; label: string; icon?: IconName }>();
</script>

<template>
  <IconButton :icon :label :aria-pressed="isBrush(brush)" @click="takeBrush(brush)" />
</template>
