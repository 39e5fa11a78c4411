<!-- A list of effects under the sentence that it makes. -->
<script setup lang="ts">
import EffectList from "./EffectList.vue";
import { describeEffects } from "./sentences.ts";
import type { Effect, EffectOwner } from "./types.ts";

const { effects = [], owner = {} } = defineProps<{
  /** How the sentence starts, as in "When it is hit". */
  when: string;
  effects?: Effect[];
  owner?: EffectOwner;
}>();
const emit = defineEmits<{ set: [effects: Effect[]] }>();
</script>

<template>
  <div class="stack" role="group" :aria-label="when">
    <p class="sentence">
      <b>{{ when }},</b> it {{ describeEffects(effects) }}.
    </p>
    <EffectList :effects :owner @set="emit('set', $event)"><slot /></EffectList>
  </div>
</template>

<style scoped>
.sentence {
  color: var(--dim);
  font-size: 14px;
}

b {
  color: var(--text);
  font-family: var(--display);
}
</style>
