<!-- A whole number. The arrow keys step it, and with `empty` it may be left out. -->
<script setup lang="ts">
import { notify } from "../state/notices.ts";
import TextField from "./TextField.vue";
import { whole } from "./words.ts";

const props = withDefaults(
  defineProps<{
    value: number | undefined;
    label: string;
    min?: number;
    max?: number;
    /** What no number means. */
    empty?: string;
    digits?: number;
  }>(),
  { min: 1, max: 1_000_000, empty: undefined, digits: 4 },
);
const emit = defineEmits<{ set: [number: number]; clear: [] }>();

function commit(typed: string): void {
  const { label, min, max, empty } = props;
  const text = typed.replace(/\s|%$|,(?=\d{3}\b)/g, "");
  const number = Number(text);
  if (empty && (text === "" || text.toLowerCase() === empty)) emit("clear");
  else if (text && Number.isInteger(number) && number >= min && number <= max) emit("set", number);
  else
    notify(`${label} takes a whole number from ${whole(min)} to ${whole(max)}.`, { kind: "error" });
}

function step(by: number): void {
  emit("set", Math.min(Math.max((props.value ?? 0) + by, props.min), props.max));
}
</script>

<template>
  <TextField
    :value="String(value ?? '')"
    :aria-label="label"
    :placeholder="empty"
    inputmode="numeric"
    :style="{ width: `calc(${Math.max(digits, String(value ?? '').length)}ch + 20px)` }"
    class="number"
    @commit="commit"
    @focus="($event.target as HTMLInputElement).select()"
    @keydown.up.prevent="step(1)"
    @keydown.down.prevent="step(-1)"
  />
</template>

<style scoped>
.number {
  flex: none;
  text-align: center;
}
</style>
