<!-- Where pieces come from, travel and leave. -->
<script setup lang="ts">
import { computed, onBeforeUnmount } from "vue";
import type { Design } from "../engine/types.ts";
import { type Brush, isBrush, tools } from "../state/brush.ts";
import { setKey } from "../state/pack.ts";
import IconButton from "../ui/IconButton.vue";
import TextField from "../ui/TextField.vue";
import BrushButton from "./BrushButton.vue";
import RouteHeading from "./RouteHeading.vue";
import SpawnerCard from "./SpawnerCard.vue";

const { design } = defineProps<{ design: Design }>();
const entries = computed(() => design.keys.spawners?.length ?? 1);
const newSpawner = computed((): Brush => ({ layer: "spawner", value: String(entries.value) }));
const hasFlow = computed(() => design.cells.some(({ flow }) => flow !== "v"));

const chains = [
  { key: "portals", layer: "portal", none: "Click where pieces leave, then where they come out." },
  { key: "conveyors", layer: "conveyor", none: "Drag along the board to lay one." },
] as const;

const cellsIn = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

onBeforeUnmount(() => (tools.lit = []));
</script>

<template>
  <div class="stack sections">
    <section class="stack">
      <RouteHeading name="spawners" :can-reset="Boolean(design.keys.spawners)">
        <BrushButton :brush="newSpawner" label="Paint a new spawner" icon="plus" />
      </RouteHeading>
      <p v-if="isBrush(newSpawner)" class="hint">Paint the new spawner's cells on the board.</p>
      <SpawnerCard v-for="entry in entries" :key="entry" :design :entry="entry - 1" />
    </section>
    <section v-for="{ key, layer, none } in chains" :key class="stack">
      <RouteHeading :name="key">
        <BrushButton :brush="{ layer, value: '' }" :label="`Paint a ${layer}`" />
      </RouteHeading>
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
      <RouteHeading name="exits" :can-reset="Boolean(design.keys.exits)">
        <BrushButton :brush="{ layer: 'exit', value: '' }" label="Paint exits" />
      </RouteHeading>
      <p class="hint">{{ (design.keys.exits?.join(" ") ?? "The end of each lane.") || "None." }}</p>
    </section>
    <section>
      <RouteHeading name="flow" :can-reset="hasFlow">
        <BrushButton :brush="{ layer: 'flow', value: 'along' }" label="Paint flow" />
      </RouteHeading>
      <p class="hint">{{ hasFlow ? "Pieces follow the arrows." : "Everything falls down." }}</p>
    </section>
  </div>
</template>
