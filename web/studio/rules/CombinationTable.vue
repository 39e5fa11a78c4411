<!-- Every pair of specials, and the number of the entry that it takes. -->
<script setup lang="ts">
import { computed } from "vue";
import ArtIcon from "../ui/ArtIcon.vue";
import { capitalized } from "../ui/words.ts";
import { addCombination } from "./additions.ts";
import { elements } from "./level.ts";
import { fitOf, membersOf } from "./pairs.ts";
import RefusalSpot from "./RefusalSpot.vue";
import { show } from "./selection.ts";
import { describeMember, describePair } from "./sentences.ts";

defineProps<{ chosen: number }>();
const members = computed(() => membersOf(elements.value));

const rows = computed(() =>
  members.value
    .filter((own) => own !== "gem")
    .map((own, row) => ({
      own,
      pairs: members.value.map((partner, column) => {
        if (column < row) return undefined;
        const of: [string, string] = [own, partner];
        const { index, exact } = fitOf(own, partner, elements.value);
        const taken = index < 0 ? "" : `, now entry ${index + 1}`;
        const deed = exact < 0 ? `add an entry${taken}` : `entry ${exact + 1}`;
        return { of, index, exact, label: `${capitalized(describePair({ of }))}: ${deed}` };
      }),
    })),
);

function open(of: [string, string], index: number): void {
  if (index < 0) addCombination(of);
  else show({ table: "combinations", index });
}
</script>

<template>
  <RefusalSpot class="stack">
    <h3>Combinations</h3>
    <div class="scroll">
      <table aria-label="Pairs of specials">
        <thead>
          <tr>
            <td />
            <th v-for="name in members" :key="name" scope="col" :title="describeMember(name)">
              <template v-if="name === 'any' || name === 'gem'">{{ name }}</template>
              <template v-else>
                <ArtIcon :name :size="26" /><span class="unseen">{{ describeMember(name) }}</span>
              </template>
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ own, pairs } in rows" :key="own">
            <th scope="row">
              <span class="row">
                <span class="grow cut">{{ describeMember(own) }}</span>
                <ArtIcon :name="own" :size="26" />
              </span>
            </th>
            <td v-for="(pair, column) in pairs" :key="column">
              <button
                v-if="pair"
                class="icon"
                :class="{ written: pair.exact >= 0 }"
                :aria-label="pair.label"
                :title="pair.label"
                :aria-current="pair.exact >= 0 && pair.exact === chosen"
                @click="open(pair.of, pair.exact)"
              >
                {{ (pair.exact < 0 ? pair.index : pair.exact) + 1 || "+" }}
              </button>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p class="hint">
      Click a pair to give it an entry. A faint number is that of a wider entry which fits the pair.
      Without an entry, both specials fire, and the built-in ones combine as usual.
    </p>
  </RefusalSpot>
</template>

<style scoped>
.scroll {
  position: relative;
  overflow-x: auto;
}

table {
  border-spacing: 3px;
}

th,
td {
  padding: 0;
}

th {
  max-width: 150px;
  color: var(--dim);
  font-weight: normal;
}

th[scope="row"] {
  text-align: right;
}

th canvas {
  vertical-align: middle;
}

td button {
  width: 34px;
  background: var(--well);
  color: var(--dim);
  font:
    12px system-ui,
    sans-serif;
}

td .written {
  background: var(--accent);
  color: #fff;
  font: 700 14px var(--display);
}

td [aria-current="true"],
td [aria-current="true"]:enabled:hover {
  background: var(--gold);
  color: var(--ink);
}
</style>
