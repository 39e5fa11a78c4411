<!-- A wanted win rate, typed in percent. -->
<script setup lang="ts">
import NumberField from "./NumberField.vue";

defineProps<{ rate: number; label: string }>();
const refused = defineModel<string>("refused");
const emit = defineEmits<{ set: [rate: number] }>();
</script>

<template>
  <NumberField
    v-model:refused="refused"
    :label
    :value="Math.round(100 * rate)"
    :max="99"
    :digits="3"
    @set="emit('set', $event / 100)"
  />
</template>
