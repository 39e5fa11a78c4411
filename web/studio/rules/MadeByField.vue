<!-- The shapes and the sizes of the groups that make a special. -->
<script setup lang="ts">
import IconButton from "../ui/IconButton.vue";
import { toggled } from "../ui/lists.ts";
import NumberStepper from "./NumberStepper.vue";

type Makers = (string | number)[];

const { makers } = defineProps<{ makers: Makers }>();
const emit = defineEmits<{ set: [makers: Makers] }>();

/** Each picture is five cells wide and high, and lists its cells by column and row. */
const shapes = [
  { name: "four_across", label: "Four across", cells: [0.5, 1.5, 2.5, 3.5].map((x) => [x, 2]) },
  { name: "four_down", label: "Four down", cells: [0.5, 1.5, 2.5, 3.5].map((y) => [2, y]) },
  {
    name: "square",
    label: "A square",
    cells: [1.5, 2.5].flatMap((x) => [1.5, 2.5].map((y) => [x, y])),
  },
  {
    name: "cross",
    label: "An L or a T",
    cells: [1, 2, 3].map((x) => [x, 1]).concat([2, 3].map((y) => [2, y])),
  },
  { name: "five", label: "Five in line", cells: [0, 1, 2, 3, 4].map((x) => [x, 2]) },
];

function addSize(): void {
  emit("set", [...makers, Math.max(5, ...makers.filter((each) => typeof each === "number")) + 1]);
}
</script>

<template>
  <div class="shapes">
    <button
      v-for="{ name, label, cells } in shapes"
      :key="name"
      :aria-pressed="makers.includes(name)"
      @click="emit('set', toggled(makers, name))"
    >
      <svg viewBox="-0.5 -0.5 5 5" aria-hidden="true">
        <circle v-for="[x, y] in cells" :key="`${x} ${y}`" :cx="x" :cy="y" r="0.42" />
      </svg>
      {{ label }}
    </button>
  </div>
  <template v-for="(size, index) in makers" :key="index">
    <div v-if="typeof size === 'number'" class="row">
      Any group of at least
      <NumberStepper
        label="Gems in the group"
        :value="size"
        :max="256"
        @set="emit('set', makers.with(index, $event))"
      />
      gems
      <IconButton
        icon="close"
        label="Remove this size"
        @click="emit('set', makers.toSpliced(index, 1))"
      />
    </div>
  </template>
  <div><button class="quiet small" @click="addSize">Add a size of group</button></div>
</template>

<style scoped>
.shapes {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(84px, 1fr));
  gap: 6px;
}

.shapes button {
  flex-direction: column;
  gap: 0;
  padding: 4px 0 6px;
  font-size: 12px;
}

svg {
  width: 36px;
  fill: var(--dim);
}

[aria-pressed="true"] svg {
  fill: var(--gold);
}
</style>
