<!-- Numbers by the names of pieces: a spawner's weights, or its caps. -->
<script setup lang="ts">
import { describeToken } from "../board/tokens.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import IconButton from "../ui/IconButton.vue";
import NumberField from "../ui/NumberField.vue";

const props = defineProps<{
  noun: string;
  counts: Record<string, number>;
  choices: string[];
  min: number;
}>();
const emit = defineEmits<{ set: [counts: Record<string, number | undefined>] }>();

function set(name: string, count: number | undefined): void {
  emit("set", { ...props.counts, [name]: count });
}

function add(event: Event): void {
  const list = event.target as HTMLSelectElement;
  set(list.value, 1);
  list.value = "";
}
</script>

<template>
  <div v-for="(count, name) in counts" :key="name" class="row">
    <ArtIcon :name />
    <span class="grow cut">{{ describeToken(name) }}</span>
    <NumberField
      :label="`The ${noun} of ${describeToken(name)}`"
      :value="count"
      :min
      :digits="3"
      @set="set(name, $event)"
    />
    <IconButton
      icon="close"
      :label="`Remove the ${noun} of ${describeToken(name)}`"
      @click="set(name, undefined)"
    />
  </div>
  <select :aria-label="`Add a ${noun}`" @change="add">
    <option value="">Add a {{ noun }}…</option>
    <option
      v-for="name in choices.filter((each) => !Object.hasOwn(counts, each))"
      :key="name"
      :value="name"
    >
      {{ describeToken(name) }}
    </option>
  </select>
</template>
