<script setup lang="ts">
import { computed } from "vue";
import { tokenOf } from "../board/tokens.ts";
import type { Design, Rules } from "../engine/types.ts";
import { setTables } from "../rules/edits.ts";
import { pieceOptions } from "../rules/names.ts";
import RefusalSpot from "../rules/RefusalSpot.vue";
import ArtIcon from "../ui/ArtIcon.vue";
import CheckField from "../ui/CheckField.vue";
import IconButton from "../ui/IconButton.vue";
import { toggled } from "../ui/lists.ts";
import NumberField from "../ui/NumberField.vue";
import { capitalized, spoken } from "../ui/words.ts";
import CountTable from "./CountTable.vue";

const { design } = defineProps<{ design: Design }>();
/** With the switches that only a level's keys show, when they are not at their defaults. */
type AllRules = Rules & { hits?: string; aim?: string; swap_empty?: boolean };
const rules = computed<AllRules>(() => ({ ...design.keys.rules, ...design.rules }));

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
      label: capitalized(spoken(special.name)),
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

/** The level's other rules stay as they are. */
function set(change: Partial<AllRules>): void {
  const { match, points } = { ...rules.value, ...change };
  const byLength = Object.fromEntries(points.map((worth, extra) => [match + extra, worth]));
  setTables({ rules: { ...design.keys.rules, ...change, points: byLength } });
}

/** Each way to play has its own usual size of match, and only groups may be of two. */
function setPlay(play: Rules["play"]): void {
  const written = design.keys.rules?.match as number | undefined;
  set({ play, match: written ?? (play === "groups" ? 2 : 3) });
}

function setBudget(counts: Record<string, number | undefined>): void {
  setTables({ budget: counts as Record<string, number> });
}
</script>

<template>
  <div class="stack sections">
    <RefusalSpot class="stack">
      <h3>The player</h3>
      <div class="row">
        <button class="grow" :aria-pressed="!byGroups" @click="setPlay('swaps')">Swaps</button>
        <button class="grow" :aria-pressed="byGroups" @click="setPlay('groups')">
          Taps groups
        </button>
      </div>
    </RefusalSpot>
    <RefusalSpot class="stack">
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
    </RefusalSpot>
    <RefusalSpot v-if="choices.length > 0">
      <h3>Specials that {{ byGroups ? "groups" : "matches" }} make</h3>
      <CheckField
        v-for="{ name, label, art } in choices"
        :key="name"
        :checked="made.includes(name)"
        @set="set({ specials: toggled(made, name) })"
      >
        <ArtIcon :name="art" />{{ label }}
      </CheckField>
    </RefusalSpot>
    <RefusalSpot>
      <h3>Turns</h3>
      <CheckField
        v-if="!byGroups"
        :checked="rules.swap === 'keep'"
        @set="set({ swap: $event ? 'keep' : 'revert' })"
        >A swap needs no match</CheckField
      >
      <CheckField
        v-if="!byGroups"
        :checked="Boolean(rules.swap_empty)"
        @set="set({ swap_empty: $event })"
        >Pieces swap into empty cells</CheckField
      >
      <CheckField :checked="rules.hits === 'each'" @set="set({ hits: $event ? 'each' : 'once' })"
        >Every hit in a step counts</CheckField
      >
      <CheckField :checked="rules.aim === 'best'" @set="set({ aim: $event ? 'best' : 'first' })"
        >Flyers aim where they do most</CheckField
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
    </RefusalSpot>
    <RefusalSpot class="stack">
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
    </RefusalSpot>
    <RefusalSpot class="stack">
      <h3>Budgets</h3>
      <p class="hint">The most that spawners and effects bring in one game.</p>
      <CountTable
        noun="budget"
        :counts="design.keys.budget ?? {}"
        :choices="pieceOptions.map(({ value }) => value)"
        :min="0"
        @set="setBudget"
      />
    </RefusalSpot>
  </div>
</template>

<style scoped>
h3 + label {
  margin-top: 4px;
}
</style>
