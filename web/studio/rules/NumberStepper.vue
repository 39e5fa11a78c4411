<!-- A whole number that is typed, or stepped by two buttons or the arrow keys. -->
<script setup lang="ts">
import IconButton from "../ui/IconButton.vue";
import TextField from "../ui/TextField.vue";
import { whole } from "../ui/words.ts";
import { refuse } from "./refusal.ts";

const {
  label,
  value,
  min = 1,
  max = 1_000_000,
  odd,
} = defineProps<{ label: string; value: number; min?: number; max?: number; odd?: boolean }>();
const emit = defineEmits<{ set: [number: number] }>();

function commit(typed: string): void {
  const number = Number(typed.replaceAll(",", ""));
  const fits = Number.isInteger(number) && number >= min && number <= max;
  if (fits && (!odd || number % 2 === 1)) emit("set", number);
  else refuse(`${label} takes ${odd ? "an odd" : "a whole"} number from ${min} to ${whole(max)}.`);
}

function step(by: number): void {
  const number = value + by * (odd ? 2 : 1);
  if (number >= min && number <= max) emit("set", number);
}
</script>

<template>
  <span class="stepper">
    <IconButton
      icon="minus"
      :label="`${label}: less`"
      tabindex="-1"
      :disabled="value <= min"
      @click="step(-1)"
    />
    <TextField
      :value="String(value)"
      :aria-label="label"
      inputmode="numeric"
      :style="{ width: `calc(${Math.max(2, String(value).length)}ch + 6px)` }"
      @commit="commit"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <IconButton
      icon="plus"
      :label="`${label}: more`"
      tabindex="-1"
      :disabled="value >= max"
      @click="step(1)"
    />
  </span>
</template>

<style scoped>
.stepper {
  display: inline-flex;
  flex: none;
  border-radius: 8px;
  background: var(--well);
  box-shadow: inset 0 0 0 1px var(--line);
}

.stepper > input:not([type]) {
  padding: 0;
  border: 0;
  background: none;
  text-align: center;
}
</style>
