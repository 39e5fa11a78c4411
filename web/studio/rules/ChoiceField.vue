<!-- A list to choose from. It shows its owner's value, even after a choice that was refused. -->
<script setup lang="ts">
import { computed, nextTick } from "vue";
import type { Option } from "./types.ts";

const props = defineProps<{ label: string; value: string; options: Option[] }>();
const emit = defineEmits<{ set: [value: string] }>();

const loose = computed(() => {
  const isOffered = props.options.some(({ value }) => value === props.value);
  const written: Option[] = isOffered ? [] : [{ value: props.value, label: props.value }];
  return [...written, ...props.options.filter(({ group }) => !group)];
});
const groups = computed(() => new Set(props.options.flatMap(({ group }) => group ?? [])));

async function onChange(event: Event): Promise<void> {
  const list = event.target as HTMLSelectElement;
  emit("set", list.value);
  await nextTick();
  list.value = props.value;
}
</script>

<template>
  <select :aria-label="label" :value @change="onChange">
    <option v-for="option in loose" :key="option.value" :value="option.value">
      {{ option.label }}
    </option>
    <optgroup v-for="group in groups" :key="group" :label="group">
      <option
        v-for="option in options.filter((each) => each.group === group)"
        :key="option.value"
        :value="option.value"
      >
        {{ option.label }}
      </option>
    </optgroup>
  </select>
</template>

<style scoped>
select {
  max-width: 100%;
  field-sizing: content;
}
</style>
