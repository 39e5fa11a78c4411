<!-- A blocker, a cover or a floor. -->
<script setup lang="ts">
import { computed } from "vue";
import { addStage } from "./additions.ts";
import EffectSection from "./EffectSection.vue";
import FamilyField from "./FamilyField.vue";
import { elements } from "./level.ts";
import PieceDamage from "./PieceDamage.vue";
import PieceShape from "./PieceShape.vue";
import { setTraits } from "./traits.ts";
import type { Trigger } from "./types.ts";

const { name } = defineProps<{ name: string }>();
const traits = computed(() => elements.value.pieces[name]);

const triggers: Record<Trigger, string> = {
  hit: "When it is hit",
  destroyed: "When it is destroyed",
  turn: "After each move",
};

const isLastStage = computed(
  () =>
    traits.value?.layers !== "endless" &&
    !traits.value?.on?.destroyed?.some(({ become }) => become),
);
</script>

<template>
  <template v-if="traits">
    <PieceShape :name :traits />
    <PieceDamage :name :traits />
    <EffectSection
      v-for="(when, trigger) in triggers"
      :key="trigger"
      :when
      :effects="traits.on?.[trigger]"
      :owner="{ piece: traits }"
      @set="setTraits(name, { on: { ...traits.on, [trigger]: $event } })"
    >
      <button v-if="trigger === 'destroyed' && isLastStage" @click="addStage(name)">
        Add a next stage
      </button>
    </EffectSection>
    <FamilyField table="pieces" :name @set="setTraits(name, { family: $event })" />
  </template>
</template>
