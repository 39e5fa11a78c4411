<!-- Shows its owner's value, even after a click that the owner refused. -->
<script setup lang="ts">
import { nextTick } from "vue";

const props = defineProps<{ checked: boolean }>();
const emit = defineEmits<{ set: [checked: boolean] }>();

async function onChange(event: Event): Promise<void> {
  const box = event.target as HTMLInputElement;
  emit("set", box.checked);
  await nextTick();
  box.checked = props.checked;
}
</script>

<template>
  <label class="row"><input type="checkbox" :checked @change="onChange" /><slot /></label>
</template>

<style scoped>
label {
  gap: 8px;
  min-height: 26px;
}

input {
  flex: none;
}
</style>
