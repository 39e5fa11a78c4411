<script setup lang="ts">
import { computed } from "vue";
import { tokenOf } from "../board/tokens.ts";
import type { Design, Rules } from "../engine/types.ts";
import { setKey } from "../state/pack.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import CheckField from "../ui/CheckField.vue";
import IconButton from "../ui/IconButton.vue";
import { toggled } from "../ui/lists.ts";
import NumberField from "../ui/NumberField.vue";
import { capitalized } from "../ui/words.ts";

const { design } = defineProps<{ design: Design }>();
const rules = computed(() => design.rules);

const specials = { line: "Line gems", bomb: "Bombs", prism: "Prisms", flyer: "Flyers" };
const switches = {
  clear: "Matches clear",
  refill: "Spawners add pieces",
  multiplier: "Each step multiplies points",
  finale: "A win fires leftover specials",
};

const byGroups = computed(() => rules.value.play === "groups");
const noun = computed(() => (byGroups.value ? "group" : "run"));

/** The specials that a match or a group could make. */
const choices = computed(() => {
  const predefined = Object.entries(specials).map(([name, label]) => ({ name, label, art: name }));
  const own = design.specials
    .filter(({ name }) => design.keys.specials?.[name]?.made_by?.length)
    .map((special) => ({
      name: special.name,
      label: capitalized(special.name.replaceAll("_", " ")),
      art: tokenOf(special),
    }));
  return byGroups.value ? own : [...predefined, ...own];
});

/** A family stands for its members, so that each can be switched off alone. */
const made = computed(() => {
  const listed = rules.value.specials;
  const own = design.specials.filter(({ name, family }) =>
    listed.some((each) => each === name || each === family),
  );
  return [
    ...own.map(({ name }) => name),
    ...listed.filter((name) => Object.hasOwn(specials, name)),
  ];
});

/** The level's other rules stay as they are, also those that have no control. */
function set(change: Partial<Rules>): void {
  const { match, points } = { ...rules.value, ...change };
  const byLength = Object.fromEntries(points.map((worth, extra) => [match + extra, worth]));
  setKey("rules", { ...design.keys.rules, ...change, points: byLength });
}
</script>

<template>
  <div class="stack sections">
    <section class="stack">
      <h3>{{ byGroups ? "The smallest group to tap" : "The shortest run that matches" }}</h3>
      <div class="row">
        <button
          v-for="match in byGroups ? [2, 3, 4, 5] : [3, 4, 5]"
          :key="match"
          class="grow"
          :aria-label="`Match ${match}`"
          :aria-pressed="rules.match === match"
          @click="set({ match })"
        >
          {{ match }}
        </button>
      </div>
    </section>
    <section v-if="choices.length > 0">
      <h3>Specials that {{ byGroups ? "groups" : "matches" }} make</h3>
      <CheckField
        v-for="{ name, label, art } in choices"
        :key="name"
        :checked="made.includes(name)"
        @set="set({ specials: toggled(made, name) })"
      >
        <ArtIcon :name="art" />{{ label }}
      </CheckField>
    </section>
    <section>
      <h3>Turns</h3>
      <CheckField
        v-if="!byGroups"
        :checked="rules.swap === 'keep'"
        @set="set({ swap: $event ? 'keep' : 'revert' })"
        >A swap needs no match</CheckField
      >
      <CheckField
        :checked="rules.no_moves === 'shuffle'"
        @set="set({ no_moves: $event ? 'shuffle' : 'end' })"
        >A dead board is shuffled</CheckField
      >
      <CheckField
        v-for="(label, name) in switches"
        :key="name"
        :checked="rules[name]"
        @set="set({ [name]: $event })"
        >{{ label }}</CheckField
      >
    </section>
    <section class="stack">
      <div class="row">
        <h3 class="grow">Points</h3>
        <IconButton
          icon="minus"
          :label="`Remove the longest ${noun}`"
          :disabled="rules.points.length < 2"
          @click="set({ points: rules.points.slice(0, -1) })"
        />
        <IconButton
          icon="plus"
          :label="`Add a longer ${noun}`"
          @click="set({ points: [...rules.points, ...rules.points.slice(-1)] })"
        />
      </div>
      <label v-for="(points, extra) in rules.points" :key="extra" class="field">
        A {{ noun }} of {{ rules.match + extra
        }}{{ extra + 1 === rules.points.length ? " or more" : "" }}
        <NumberField
          :label="`Points for a ${noun} of ${rules.match + extra}`"
          :value="points"
          :min="0"
          :digits="5"
          @set="set({ points: rules.points.with(extra, $event) })"
        />
      </label>
    </section>
  </div>
</template>

<style scoped>
h3 + label {
  margin-top: 4px;
}
</style>
