<!-- The two keys that let any effect run only sometimes. -->
<script setup lang="ts">
import { computed } from "vue";
import ChoiceField from "./ChoiceField.vue";
import { pieceOptions } from "./names.ts";
import NumberStepper from "./NumberStepper.vue";
import type { Effect } from "./types.ts";

defineProps<{ effect: Effect }>();
const emit = defineEmits<{ change: [change: Effect] }>();
const options = computed(() => [{ value: "", label: "(none)" }, ...pieceOptions.value]);
</script>

<template>
  <div class="row wrap">
    It runs every
    <NumberStepper
      label="Every this many moves"
      :value="effect.every ?? 1"
      @set="emit('change', { every: $event })"
    />
    {{ effect.every ? "moves" : "move" }}, unless this was hit in the turn:
    <ChoiceField
      label="Unless this was hit in the turn"
      :value="effect.unless ?? ''"
      :options
      @set="emit('change', { unless: $event || undefined })"
    />
  </div>
</template>
