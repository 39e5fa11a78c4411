<!-- A layer or a property, and the key of a level that it goes to. -->
<script setup lang="ts">
import { computed } from "vue";
import { type Entry, typedForm } from "./entries.ts";

const { entry } = defineProps<{ entry: Entry; label: string; choices: string[] }>();
const emit = defineEmits<{ set: [value: unknown] }>();

const leftOut = "null";
const chosen = computed({
  get: () => (entry.value === null ? leftOut : typedForm(entry.value).toLowerCase()),
  set: (choice) => {
    emit("set", choice === leftOut ? null : choice || undefined);
  },
});
const unset = computed(() =>
  entry.usual === undefined ? "Not set" : `Not set (${typedForm(entry.usual) || "left out"})`,
);
</script>

<template>
  <li class="field">
    <code class="cut">{{ entry.name }}</code>
    <select v-model="chosen" :aria-label="`${label} ${entry.name}`">
      <option value="">{{ unset }}</option>
      <option v-for="choice in choices" :key="choice">{{ choice }}</option>
      <option :value="leftOut">Leave out</option>
    </select>
  </li>
</template>

<style scoped>
select {
  flex: none;
  width: 160px;
}
</style>
