<script setup lang="ts">
import { computed } from "vue";
import CheckField from "../ui/CheckField.vue";
import { toggled } from "../ui/lists.ts";
import { setTables } from "./edits.ts";
import EffectSection from "./EffectSection.vue";
import FamilyField from "./FamilyField.vue";
import { design, elements } from "./level.ts";
import MadeByField from "./MadeByField.vue";
import RefusalSpot from "./RefusalSpot.vue";
import type { SpecialTraits } from "./types.ts";

const { name } = defineProps<{ name: string }>();
const traits = computed(() => elements.value.specials[name] ?? {});
const firedBy = computed<string[]>(
  () => design.value?.specials.find((each) => each.name === name)?.fired_by ?? [],
);

const causes = {
  hit: "A blast or a match covers it",
  tap: "The player taps it",
  swap: "The player swaps it",
  next_step: "The board has fallen once",
};

const whyUnmade = computed(() => {
  const { made_by, family } = traits.value;
  const { play, specials = [] } = design.value?.rules ?? {};
  if (!made_by) return "Nothing makes it, so it comes only from the board, a spawner or an effect.";
  if (play === "groups" && made_by.every((each) => typeof each === "string"))
    return "This level is played by tapping groups, where only the size of a group counts.";
  const isMade = specials.some((each) => each === name || each === family);
  return isMade ? "" : "This level does not make it. Switch it on under Rules.";
});

function set(change: SpecialTraits): void {
  setTables({ specials: { ...elements.value.specials, [name]: { ...traits.value, ...change } } });
}
</script>

<template>
  <EffectSection when="When it fires" :effects="traits.does" @set="set({ does: $event })" />
  <RefusalSpot class="stack">
    <h3>What makes it</h3>
    <MadeByField :makers="traits.made_by ?? []" @set="set({ made_by: $event })" />
    <p v-if="whyUnmade" class="hint">{{ whyUnmade }}</p>
  </RefusalSpot>
  <div class="columns">
    <RefusalSpot>
      <h3>What fires it</h3>
      <CheckField
        v-for="(label, cause) in causes"
        :key="cause"
        :checked="firedBy.includes(cause)"
        @set="set({ fired_by: toggled(firedBy, cause) })"
        >{{ label }}</CheckField
      >
    </RefusalSpot>
    <RefusalSpot>
      <h3>Among the gems</h3>
      <CheckField
        :checked="Boolean(traits.colored)"
        @set="set({ colored: $event, matches: undefined })"
        >It has a color</CheckField
      >
      <CheckField
        v-if="traits.colored"
        :checked="traits.matches ?? true"
        @set="set({ matches: $event })"
        >It joins matches of its color</CheckField
      >
      <CheckField :checked="traits.combines ?? true" @set="set({ combines: $event })"
        >It combines with other specials</CheckField
      >
    </RefusalSpot>
  </div>
  <FamilyField table="specials" :name @set="set({ family: $event })" />
</template>
