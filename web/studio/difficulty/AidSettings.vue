<!-- The boosters and the head start that the chosen bot gets in a playtest of its own. -->
<script setup lang="ts">
import { computed } from "vue";
import { aidedPlaytest } from "../lab/estimates.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { capitalized, percent, spoken } from "../ui/words.ts";

const most = 3;

const aids = computed(() => {
  const design = current.value.shown?.design;
  const swaps = design?.rules.play === "groups" ? [] : ["switch"];
  const own = design?.specials.map(({ name }) => name) ?? [];
  return [
    {
      key: "boosters",
      heading: "Boosters to spend",
      names: ["hammer", ...swaps, "shuffle", ...Object.keys(design?.keys.boosters ?? {})],
    },
    {
      key: "startWith",
      heading: "Specials to start with",
      names: own.length > 0 ? own : ["line", "bomb", "prism"],
    },
  ] as const;
});

function setCount(key: "boosters" | "startWith", name: string, count: number): void {
  const counts = Object.entries({ ...settings[key], [name]: count });
  settings[key] = Object.fromEntries(counts.filter(([, each]) => each > 0));
}

const result = computed(() => aidedPlaytest.value?.result.value);
</script>

<template>
  <details>
    <summary>With boosters{{ result ? `: ${percent(result.win_rate)} won` : "" }}</summary>
    <div class="stack">
      <template v-for="{ key, heading, names } in aids" :key>
        <h3>{{ heading }}</h3>
        <label
          v-for="name in new Set([...names, ...Object.keys(settings[key])])"
          :key="name"
          class="field"
        >
          {{ capitalized(spoken(name)) }}
          <select
            :value="settings[key][name] ?? 0"
            @change="setCount(key, name, Number(($event.target as HTMLSelectElement).value))"
          >
            <option v-for="count in most + 1" :key="count" :value="count - 1">
              {{ count - 1 }}
            </option>
          </select>
        </label>
      </template>
      <p v-if="result?.unaided" class="hint">
        {{ percent(result.win_rate, 1) }} with them, and {{ percent(result.unaided.win_rate, 1) }}
        without.
        <template v-if="result.saved_by_more_moves !== null">
          Five more moves would save {{ percent(result.saved_by_more_moves) }} of the losses.
        </template>
      </p>
    </div>
  </details>
</template>
