<!-- A family or a counter: one that exists, or a new one that comes with a name. -->
<script setup lang="ts">
import { computed } from "vue";
import TextField from "../ui/TextField.vue";
import ChoiceField from "./ChoiceField.vue";
import { labeled, optionsOf } from "./names.ts";

const props = defineProps<{
  noun: string;
  value: string | undefined;
  names: string[];
  /** The name that a new one gets. */
  fresh: string;
  optional?: boolean;
}>();
const emit = defineEmits<{ set: [name: string | undefined] }>();

const options = computed(() => [
  ...labeled(props.optional ? { "": "none" } : {}),
  ...optionsOf(props.names),
  { value: props.fresh, label: `a new ${props.noun}` },
]);
</script>

<template>
  <ChoiceField
    :label="`Its ${noun}`"
    :value="value ?? ''"
    :options
    @set="emit('set', $event || undefined)"
  />
  <label v-if="value" class="row">
    <span class="hint">or type one</span>
    <TextField
      :aria-label="`Name of the ${noun}`"
      :value
      size="12"
      @commit="emit('set', $event.trim().toLowerCase() || (optional ? undefined : value))"
    />
  </label>
</template>
