<!-- Effects in the order in which they run. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import IconButton from "../ui/IconButton.vue";
import ChoiceField from "./ChoiceField.vue";
import EffectConditions from "./EffectConditions.vue";
import EffectFields from "./EffectFields.vue";
import { labeled } from "./names.ts";
import { startOf, type Verb, verbOf, verbs } from "./offers.ts";
import RefusalSpot from "./RefusalSpot.vue";
import { raised } from "./tables.ts";
import { isLarge } from "./tokens.ts";
import type { Effect, EffectOwner } from "./types.ts";

const { effects, owner } = defineProps<{ effects: Effect[]; owner: EffectOwner }>();
const emit = defineEmits<{ set: [effects: Effect[]] }>();

/** Only a piece of one cell can move. */
const kinds = computed(() =>
  labeled(verbs).filter(({ value }) => value !== "move" || !owner.piece || !isLarge(owner.piece)),
);
const additions = computed(() => [{ value: "", label: "Add an effect…" }, ...kinds.value]);
const flyer = computed<EffectOwner>(() => ({ partner: owner.partner }));
/** The effect whose conditions are shown although it has none. */
const unfolded = ref<number>();

const hasConditions = (effect: Effect, index: number): boolean =>
  unfolded.value === index || (effect.every ?? effect.unless) !== undefined;

function change(index: number, keys: Effect): void {
  emit("set", effects.with(index, { ...effects[index], ...keys }));
}

function setVerb(index: number, verb: string): void {
  const { every, unless } = effects[index] ?? {};
  emit("set", effects.with(index, { ...startOf(verb as Verb, owner), every, unless }));
}

function changeConditions(index: number, keys: Effect): void {
  unfolded.value = index;
  change(index, keys);
}
</script>

<template>
  <div class="stack">
    <RefusalSpot
      v-for="(effect, index) in effects"
      :key="index"
      class="card stack"
      role="group"
      :aria-label="`Effect ${index + 1}`"
    >
      <div class="row">
        <ChoiceField
          class="verb"
          label="Kind of effect"
          :value="verbOf(effect)"
          :options="kinds"
          @set="setVerb(index, $event)"
        />
        <span class="grow" />
        <button v-if="!hasConditions(effect, index)" class="quiet small" @click="unfolded = index">
          Only sometimes
        </button>
        <IconButton
          v-if="index > 0"
          icon="up"
          label="Run it earlier"
          @click="emit('set', raised(effects, index))"
        />
        <IconButton
          icon="trash"
          label="Remove the effect"
          @click="emit('set', effects.toSpliced(index, 1))"
        />
      </div>
      <EffectFields :effect :owner @change="change(index, $event)">
        <EffectList
          v-if="Array.isArray(effect.does)"
          role="group"
          aria-label="Where it lands"
          :effects="effect.does"
          :owner="flyer"
          @set="change(index, { does: $event })"
        />
      </EffectFields>
      <EffectConditions
        v-if="hasConditions(effect, index)"
        :effect
        @change="changeConditions(index, $event)"
      />
    </RefusalSpot>
    <RefusalSpot class="row wrap">
      <ChoiceField
        label="Add an effect"
        value=""
        :options="additions"
        @set="emit('set', [...effects, startOf($event as Verb, owner)])"
      />
      <slot />
    </RefusalSpot>
  </div>
</template>

<style scoped>
.verb {
  color: var(--gold);
  font: 700 14px var(--display);
}
</style>
