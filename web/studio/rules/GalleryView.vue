<!-- The elements that come with Tercet. A click copies one into the level. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from "vue";
import { iconDrawings } from "../engine/calls.ts";
import { notify, reportError } from "../state/notices.ts";
import ArtCanvas from "../ui/ArtCanvas.vue";
import LineIcon from "../ui/LineIcon.vue";
import { addCopy } from "./additions.ts";
import type { Exhibit } from "./gallery.ts";
import RefusalSpot from "./RefusalSpot.vue";

const exhibits = shallowRef<Exhibit[]>();
const search = ref("");

import("./gallery.ts").then(
  (gallery) => (exhibits.value = gallery.exhibits),
  (error: unknown) => {
    reportError("The gallery could not be loaded", error);
  },
);

const shelves = computed(() => {
  const wanted = search.value.trim().toLowerCase();
  const found = (exhibits.value ?? []).filter(({ title, shelf, about }) =>
    `${title} ${shelf} ${about}`.toLowerCase().includes(wanted),
  );
  const names = [...new Set(found.map(({ shelf }) => shelf))];
  return names.map((name) => ({ name, items: found.filter(({ shelf }) => shelf === name) }));
});

const pictureOf =
  ({ elements, first }: Exhibit) =>
  (side: number): Uint8Array<ArrayBuffer> =>
    iconDrawings(JSON.stringify({ grid: ["."], ...elements }), first.name, side);

function take({ title, elements, first, isSpawned }: Exhibit): void {
  if (addCopy(elements, first) && isSpawned)
    notify(`${title} is meant to fall in from a spawner. Give it a weight under Routes.`);
}
</script>

<template>
  <div class="stack sections">
    <div class="row wrap">
      <p class="grow">Pick the one that is nearest to what you want. You get a copy to change.</p>
      <input v-model="search" type="search" aria-label="Search the gallery" placeholder="Search" />
    </div>
    <p v-if="shelves.length === 0" class="hint" role="status">
      {{ exhibits ? "Nothing in the gallery has those words." : "Loading the gallery…" }}
    </p>
    <RefusalSpot v-for="{ name, items } in shelves" :key="name" class="stack">
      <h3>{{ name }}</h3>
      <ul :aria-label="name">
        <li v-for="exhibit in items" :key="exhibit.title">
          <button @click="take(exhibit)">
            <LineIcon v-if="exhibit.first.table === 'boosters'" name="target" :size="44" />
            <ArtCanvas v-else :size="44" :draw="pictureOf(exhibit)" />
            <span
              >{{ exhibit.title }} <span class="hint">{{ exhibit.about }}</span></span
            >
          </button>
        </li>
      </ul>
    </RefusalSpot>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(260px, 100%), 1fr));
  gap: 6px;
}

li button {
  gap: 10px;
  justify-content: start;
  width: 100%;
  height: 100%;
  padding: 8px 10px;
  text-align: left;
  white-space: normal;
}

li .hint {
  display: block;
  font:
    12px/1.3 system-ui,
    sans-serif;
}
</style>
