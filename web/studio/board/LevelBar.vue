<!-- What a designer changes most: the name, the moves and the goals. -->
<script setup lang="ts">
import { computed } from "vue";
import { addMoves } from "../commands.ts";
import RateGlance from "../difficulty/RateGlance.vue";
import type { PossibleGoal, Target } from "../engine/types.ts";
import { current, setKey } from "../state/pack.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import IconButton from "../ui/IconButton.vue";
import MenuButton from "../ui/MenuButton.vue";
import NumberField from "../ui/NumberField.vue";
import TextField from "../ui/TextField.vue";
import { capitalized, spoken } from "../ui/words.ts";
import { clearKey } from "./edits.ts";

const design = computed(() => current.value.shown?.design);
const keys = computed(() => design.value?.keys ?? {});
const goals = computed(() => keys.value.goals ?? {});
const possible = computed(() => design.value?.possible_goals ?? []);
const addable = computed(() =>
  possible.value.filter(({ name }) => !Object.hasOwn(goals.value, name)),
);

/** What is on the board to be cleared, until some of it is a goal. */
const suggested = computed(() => {
  if (Object.keys(goals.value).some(takesAll)) return [];
  // A family speaks for its members, which may be the stages of one blocker.
  const hasFamilyGoal = (name: string): boolean =>
    takesAll(keys.value.pieces?.[name]?.family ?? "");
  return addable.value.filter(({ name, all }) => all && !hasFamilyGoal(name)).slice(0, 2);
});

const takesAll = (goal: string): boolean =>
  goals.value[goal] === "all" || possible.value.some(({ name, all }) => all && name === goal);

function setName(name: string): void {
  if (name) setKey("name", name);
  else clearKey("name");
}

function setGoal(name: string, target: Target | undefined): void {
  setKey("goals", { ...goals.value, [name]: target });
}

function countOf(target: Target): number | undefined {
  if (typeof target === "object") return target.pieces;
  return typeof target === "number" ? target : undefined;
}

/** What the goal's field means while it has no number. */
function wordFor(name: string): "all" | "fill" | undefined {
  if (goals.value[name] === "fill") return "fill";
  return takesAll(name) ? "all" : undefined;
}

/** A goal in whole pieces stays one. */
function setCount(name: string, count: number): void {
  setGoal(name, typeof goals.value[name] === "object" ? { pieces: count } : count);
}

function addGoal({ name, all }: PossibleGoal): void {
  const isColor = Object.hasOwn(design.value?.colors ?? {}, name);
  setGoal(name, all ? "all" : name === "score" ? 5000 : isColor ? 30 : 3);
}
</script>

<template>
  <fieldset :key="current.id" class="row" :disabled="!current.inspection.editable">
    <TextField
      class="name"
      aria-label="Name"
      placeholder="Untitled"
      :value="keys.name ?? ''"
      @commit="setName($event.trim())"
    />
    <div class="row chips">
      <div class="chip row">
        <span class="caption">Moves</span>
        <IconButton
          class="step"
          icon="minus"
          label="One move fewer"
          keys="-"
          :disabled="(keys.moves ?? 0) < 2"
          @click="addMoves(-1)"
        />
        <NumberField
          label="Moves"
          empty="any"
          :digits="3"
          :value="keys.moves"
          @set="setKey('moves', $event)"
          @clear="clearKey('moves')"
        />
        <IconButton class="step" icon="plus" label="One move more" keys="+" @click="addMoves(1)" />
      </div>
      <div v-for="(target, name) in goals" :key="name" class="chip row" :title="`Goal: ${name}`">
        <ArtIcon :name :size="26" />
        <NumberField
          :label="`Goal: ${name}`"
          :empty="wordFor(name)"
          :digits="3"
          :max="1e12"
          :value="countOf(target)"
          @set="setCount(name, $event)"
          @clear="setGoal(name, wordFor(name))"
        />
        <span v-if="typeof target === 'object'" class="caption">whole</span>
        <IconButton
          icon="close"
          :label="`Remove the goal ${name}`"
          @click="setGoal(name, undefined)"
        />
      </div>
      <button
        v-for="goal in suggested"
        :key="goal.name"
        class="quiet suggested"
        :aria-label="`Add the goal of all ${goal.name}`"
        :title="`Add the goal of all ${goal.name}`"
        @click="addGoal(goal)"
      >
        <ArtIcon :name="goal.name" />all?
      </button>
    </div>
    <MenuButton label="Goal" icon="plus">
      <button v-for="goal in addable" :key="goal.name" @click="addGoal(goal)">
        <ArtIcon :name="goal.name" />{{ capitalized(spoken(goal.name)) }}
        <kbd v-if="goal.all">all {{ goal.written }}</kbd>
      </button>
    </MenuButton>
    <RateGlance />
  </fieldset>
</template>

<style scoped>
fieldset {
  padding: 8px 12px;
  border-bottom: 1px solid var(--line);
}

fieldset .name {
  flex: 1 0 130px;
  width: 0;
  border-color: transparent;
  background: none;
  font: 700 19px var(--display);
  text-overflow: ellipsis;
}

fieldset .name:hover {
  border-color: var(--line);
}

/* It never wraps, since that would move the board under a stroke. */
.chips {
  overflow: auto hidden;
}

.suggested {
  padding: 0 8px 0 6px;
  border: 1.5px dashed #5a4aa8;
}

.chip {
  flex: none;
  gap: 1px;
  padding: 2px 2px 2px 6px;
  border-radius: 10px;
  background: var(--raised);
}

.chip canvas {
  margin-right: 4px;
}

.chip input {
  font-weight: 700;
}

.chip input::placeholder {
  color: var(--text);
}

.chip button {
  min-width: 26px;
}

.caption {
  padding: 0 5px 0 4px;
  color: var(--dim);
  font: 700 13px var(--display);
}

@media (max-width: 1099px) {
  .step {
    display: none;
  }
}

@media (max-width: 719px) {
  fieldset {
    flex-wrap: wrap;
  }

  .chips {
    flex-basis: 100%;
    order: 1;
  }
}
</style>
