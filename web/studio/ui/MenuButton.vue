<!-- A button that unfolds a list of buttons. -->
<script setup lang="ts">
import { ref, useId, useTemplateRef } from "vue";
import type { IconName } from "./icons.ts";
import LineIcon from "./LineIcon.vue";

defineProps<{ label: string; icon: IconName }>();
const id = useId();
const button = useTemplateRef<HTMLElement>("button");
const menu = useTemplateRef<HTMLElement>("menu");
const place = ref({});
const width = 256;

function placeMenu(): void {
  const { left = 0, bottom = 0 } = button.value?.getBoundingClientRect() ?? {};
  place.value = {
    width: `${width}px`,
    maxHeight: `${innerHeight - bottom - 12}px`,
    left: `${Math.min(left, innerWidth - width - 8)}px`,
    top: `${bottom + 4}px`,
  };
}
</script>

<template>
  <button ref="button" class="quiet" :popovertarget="id" @click="placeMenu">
    <LineIcon :name="icon" /><span class="label">{{ label }}</span>
  </button>
  <div :id ref="menu" class="menu" popover :style="place" @click="menu?.hidePopover()">
    <slot />
  </div>
</template>

<style scoped>
.menu {
  inset: auto;
  margin: 0;
  padding: 5px;
  border: 1px solid var(--accent);
  border-radius: 12px;
  background: var(--raised);
  box-shadow: 0 12px 32px #000a;
  color: inherit;
}

.menu :deep(button) {
  justify-content: start;
  width: 100%;
}

.menu :deep(kbd) {
  margin-left: auto;
  color: var(--dim);
  font-size: 10.5px;
}
</style>
