<!-- A whole number. The arrow keys step it, and with `empty` it may be left out.
     Text that it refuses stays in sight, so that nothing seems to run with the old number. -->
<script setup lang="ts">
import { useTemplateRef, watch, watchPostEffect } from "vue";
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
const refused = defineModel<string>("refused");
const field = useTemplateRef<{ take: () => string | undefined; $el: HTMLInputElement }>("field");

const digitsOf = (typed: string): string => typed.replace(/\s|%$|,(?=\d{3}\b)/g, "");
const rule = (): string =>
  `${props.label} takes a whole number from ${whole(props.min)} to ${whole(props.max)}.`;

function commit(typed: string): void {
  const { value, min, max, empty } = props;
  const text = digitsOf(typed);
  const number = Number(text);
  const isCleared = empty && (text === "" || text.toLowerCase() === empty);
  const isInRange = text && Number.isInteger(number) && number >= min && number <= max;
  const isRefused = !isCleared && !isInRange && (text !== "" || value !== undefined);
  refused.value = isRefused ? typed : undefined;
  if (isCleared) emit("clear");
  if (isInRange) emit("set", number);
  if (isRefused) notify(rule(), { kind: "error", holds: () => refused.value !== undefined });
}

/** From the number that the field shows. */
function step(by: number): void {
  const shown = Number.parseInt(digitsOf(field.value?.take() ?? refused.value ?? ""));
  const start = Number.isNaN(shown) ? (props.value ?? 0) : shown;
  refused.value = undefined;
  emit("set", Math.min(Math.max(start + by, props.min), props.max));
}

watch(
  () => props.value,
  () => (refused.value = undefined),
);

// Forms and `dialogIsValid` go by this.
watchPostEffect(() => {
  field.value?.$el.setCustomValidity(refused.value === undefined ? "" : rule());
});
</script>

<template>
  <TextField
    ref="field"
    :value="refused ?? String(value ?? '')"
    :aria-invalid="refused !== undefined"
    :aria-label="label"
    :placeholder="empty"
    inputmode="numeric"
    :style="{ width: `calc(${Math.max(digits, String(value ?? '').length)}ch + 20px)` }"
    class="number"
    @commit="commit"
    @focus="($event.target as HTMLInputElement).select()"
    @keydown.esc="refused = undefined"
    @keydown.up.prevent="step(1)"
    @keydown.down.prevent="step(-1)"
  />
</template>

<style scoped>
.number {
  flex: none;
  text-align: center;
}

input.number[aria-invalid="true"] {
  border-color: var(--bad);
  outline-color: var(--bad);
  color: var(--bad);
}
</style>
