<!-- The controls for all that a mapping says. -->
<script setup lang="ts">
import { computed, useId } from "vue";
import { palette } from "../panels/palette.ts";
import { current } from "../state/pack.ts";
import CheckField from "../ui/CheckField.vue";
import TextField from "../ui/TextField.vue";
import { counted } from "../ui/words.ts";
import ChoiceRow from "./ChoiceRow.vue";
import { type Entry, entriesOf, typedForm, typedGoals } from "./entries.ts";
import type { ImportJob } from "./job.ts";
import TileRow from "./TileRow.vue";
import type { Table } from "./types.ts";

const { job } = defineProps<{ job: ImportJob }>();
const suggestions = useId();

const planes = ["grid", "jelly", "locks", "covers", "floors", "flow"];
const blanks: Record<string, string> = { "#": "A gap", ".": "A random gem", _: "An empty cell" };
const examples = { colors: "5", moves: "20", goals: "jelly, red 20" };

const mapping = computed(() => job.entries.value);
const rowsOf = (table: Table): Entry[] =>
  entriesOf(table, job.survey.value.draft ?? {}, mapping.value);
const tiles = computed(() => rowsOf("tiles"));
const tables = computed(() =>
  (
    [
      { table: "layers", label: "Layer", choices: planes },
      { table: "properties", label: "Property", choices: job.survey.value.keys ?? [] },
    ] as const
  )
    .map((each) => ({ ...each, rows: rowsOf(each.table) }))
    .filter(({ rows }) => rows.length > 0),
);

const blank = computed({
  get: () => typedForm(mapping.value.blank),
  set: (token) => {
    job.set("", "blank", token || undefined);
  },
});

const ownRulebook = computed(() => current.value.freshGlance.rulebooks[0]);
const extended = computed(() => typedForm(mapping.value.level?.extends));

const tokens = computed(() =>
  Object.values(palette.value)
    .flat()
    .flatMap(({ layer, value, label }) => {
      const stem = { piece: "", jelly: "jelly", locks: "lock" }[layer as string];
      return stem === undefined ? [] : { value: stem + value, label };
    }),
);

function noteOn({ name, usual }: Entry): string {
  if (usual === undefined) return "from the mapping";
  const seen = job.survey.value.sightings?.find((tile) => tile.name === name);
  return seen ? counted(seen.count, "cell") + (seen.cell ? `, first ${seen.cell}` : "") : "";
}
</script>

<template>
  <div class="stack sections">
    <section class="stack">
      <h3>Tiles</h3>
      <p class="hint">Give each a token, or several, as in “crate jelly”.</p>
      <ul v-if="tiles.length > 0" class="stack">
        <TileRow
          v-for="entry in tiles"
          :key="entry.name"
          :entry
          :note="noteOn(entry)"
          :suggestions
          @set="job.set('tiles', entry.name, $event)"
        />
      </ul>
      <datalist :id="suggestions">
        <option v-for="({ value, label }, place) in tokens" :key="place" :value :label />
      </datalist>
      <label class="field">
        A cell without a tile is
        <select v-model="blank">
          <option value="">Not set</option>
          <option v-for="(words, token) in blanks" :key="token" :value="token">{{ words }}</option>
          <option v-if="blank && !blanks[blank]">{{ blank }}</option>
        </select>
      </label>
    </section>
    <section v-for="{ table, label, choices, rows } in tables" :key="table" class="stack">
      <h3>{{ table }}</h3>
      <ul class="stack">
        <ChoiceRow
          v-for="entry in rows"
          :key="entry.name"
          :entry
          :label
          :choices="[...choices]"
          @set="job.set(table, entry.name, $event)"
        />
      </ul>
    </section>
    <section class="stack">
      <h3>For levels that do not say</h3>
      <label v-for="(example, key) in examples" :key class="field">
        <code>{{ key }}</code>
        <TextField
          :value="(key === 'goals' ? typedGoals : typedForm)(mapping.level?.[key])"
          :placeholder="`such as ${example}`"
          @commit="job.set('level', key, $event.trim() || undefined)"
        />
      </label>
      <CheckField
        v-if="extended || ownRulebook"
        :checked="extended !== ''"
        @set="job.extend($event ? ownRulebook : undefined)"
      >
        Extend the rulebook {{ extended || ownRulebook }}
      </CheckField>
    </section>
  </div>
</template>

<style scoped>
section,
ul {
  gap: 4px;
}

label.field > input,
label.field > select {
  width: 160px;
}
</style>
