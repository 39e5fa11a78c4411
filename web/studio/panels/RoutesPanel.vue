<!-- Where pieces come from, travel and leave. -->
<script setup lang="ts">
import { computed, onBeforeUnmount } from "vue";
import type { Design, Layer } from "../engine/types.ts";
import { isBrush, takeBrush, tools } from "../state/brush.ts";
import { setKey } from "../state/pack.ts";
import IconButton from "../ui/IconButton.vue";
import TextField from "../ui/TextField.vue";
import SpawnerCard from "./SpawnerCard.vue";

const { design } = defineProps<{ design: Design }>();
const entries = computed(() => design.keys.spawners?.length ?? 1);
const hasFlow = computed(() => design.cells.some(({ flow }) => flow !== "v"));

const chains = [
  { key: "portals", layer: "portal", none: "Click where pieces leave, then where they come out." },
  { key: "conveyors", layer: "conveyor", none: "Drag along the board to lay one." },
] as const;

const cellsIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

function brushButton(layer: Layer, label: string, value = "") {
  const onClick = (): void => {
    takeBrush({ layer, value });
  };
  return { icon: "free" as const, label, "aria-pressed": isBrush({ layer, value }), onClick };
}

onBeforeUnmount(() => (tools.lit = []));
</script>

<template>
  <div class="stack sections">
    <section class="stack">
      <div class="row">
        <h3 class="grow">Spawners</h3>
        <button
          v-if="design.keys.spawners"
          class="quiet"
          aria-label="Reset the spawners"
          @click="setKey('spawners', null)"
        >
          Reset
        </button>
        <IconButton
          v-bind="brushButton('spawner', 'Paint a new spawner', String(entries))"
          icon="plus"
        />
      </div>
      <p v-if="isBrush({ layer: 'spawner', value: String(entries) })" class="hint">
        Paint the new spawner's cells on the board.
      </p>
      <SpawnerCard v-for="entry in entries" :key="entry" :design :entry="entry - 1" />
    </section>
    <section v-for="{ key, layer, none } in chains" :key class="stack">
      <div class="row">
        <h3 class="grow">{{ key }}</h3>
        <IconButton v-bind="brushButton(layer, `Paint a ${layer}`)" />
      </div>
      <div
        v-for="(cells, index) in design.keys[key]"
        :key="index"
        class="row"
        @pointerenter="tools.lit = cells"
        @pointerleave="tools.lit = []"
      >
        <TextField
          class="grow"
          :aria-label="`Cells of ${layer} ${index + 1}`"
          :value="cells.join(' ')"
          @commit="setKey(key, design.keys[key]?.with(index, cellsIn($event)))"
        />
        <IconButton
          icon="undo"
          :label="`Reverse ${layer} ${index + 1}`"
          @click="setKey(key, design.keys[key]?.with(index, cells.toReversed()))"
        />
        <IconButton
          icon="trash"
          :label="`Remove ${layer} ${index + 1}`"
          @click="setKey(key, design.keys[key]?.toSpliced(index, 1))"
        />
      </div>
      <p v-if="!design.keys[key]" class="hint">None. {{ none }}</p>
    </section>
    <section>
      <div class="row">
        <h3 class="grow">Exits</h3>
        <button
          v-if="design.keys.exits"
          class="quiet"
          aria-label="Reset the exits"
          @click="setKey('exits', null)"
        >
          Reset
        </button>
        <IconButton v-bind="brushButton('exit', 'Paint exits')" />
      </div>
      <p class="hint">{{ (design.keys.exits?.join(" ") ?? "The end of each lane.") || "None." }}</p>
    </section>
    <section>
      <div class="row">
        <h3 class="grow">Flow</h3>
        <button
          v-if="hasFlow"
          class="quiet"
          aria-label="Reset the flow"
          @click="setKey('flow', null)"
        >
          Reset
        </button>
        <IconButton v-bind="brushButton('flow', 'Paint flow', 'along')" />
      </div>
      <p class="hint">{{ hasFlow ? "Pieces follow the arrows." : "Everything falls down." }}</p>
    </section>
  </div>
</template>
