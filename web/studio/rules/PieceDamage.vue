<!-- A piece's layers, and what takes them. -->
<script setup lang="ts">
import { computed } from "vue";
import CheckField from "../ui/CheckField.vue";
import { toggled } from "../ui/lists.ts";
import ChoiceField from "./ChoiceField.vue";
import ColorButtons from "./ColorButtons.vue";
import { colorOptions, labeled, pieceOptions } from "./names.ts";
import NumberStepper from "./NumberStepper.vue";
import RefusalSpot from "./RefusalSpot.vue";
import { isLarge } from "./tokens.ts";
import { setTraits } from "./traits.ts";
import type { Traits } from "./types.ts";

const { name, traits } = defineProps<{ name: string; traits: Traits }>();
const usualMost = 7;

const layers = computed(() => (typeof traits.layers === "number" ? traits.layers : 1));
const causes = computed(() => traits.damaged_by);
const isFloor = computed(() => traits.kind === "floor");
const drains = computed(() => [
  { value: "", label: "nothing" },
  ...colorOptions,
  ...pieceOptions.value,
]);

const measure = computed(() =>
  traits.needs ? "needs" : traits.layers === "endless" ? "endless" : "count",
);
const measures = computed(() =>
  labeled({
    count: "A number of layers",
    ...(!isFloor.value && { needs: "A color for each layer" }),
    endless: "Endless: it never goes",
  }),
);

function set(change: Partial<Traits>): void {
  setTraits(name, change);
}

function setMeasure(chosen: string): void {
  set({
    layers: chosen === "endless" ? chosen : undefined,
    needs: chosen === "needs" ? ["red", "blue"] : undefined,
    max_layers: undefined,
  });
}

function setLayers(count: number): void {
  set({ layers: count, max_layers: traits.max_layers && Math.max(count, traits.max_layers) });
}

function toggleColor(color: string): void {
  set({ damaged_by: toggled(causes.value, color).filter((cause) => cause !== "match") });
}
</script>

<template>
  <div class="columns">
    <RefusalSpot class="stack">
      <h3>Its layers</h3>
      <div>
        <ChoiceField
          label="Kind of layers"
          :value="measure"
          :options="measures"
          @set="setMeasure"
        />
      </div>
      <template v-if="traits.needs">
        <ColorButtons
          class="needs"
          :among="traits.needs"
          :label="(color) => `Remove the ${color} layer`"
          @pick="(_, index) => set({ needs: traits.needs?.toSpliced(index, 1) })"
        />
        <p class="hint">Click a layer to remove it, or a color to add one:</p>
        <ColorButtons
          :label="(color) => `Add a layer of ${color}`"
          @pick="set({ needs: [...traits.needs, $event] })"
        />
      </template>
      <template v-else-if="measure === 'count'">
        <div class="field">
          Layers
          <NumberStepper label="Layers" :value="layers" :max="99" @set="setLayers" />
        </div>
        <div class="field">
          The most that a level may give it
          <NumberStepper
            label="Most layers"
            :value="traits.max_layers ?? Math.max(layers, usualMost)"
            :min="layers"
            :max="99"
            @set="set({ max_layers: $event })"
          />
        </div>
      </template>
    </RefusalSpot>
    <RefusalSpot>
      <h3>What takes a layer</h3>
      <CheckField
        v-if="isFloor"
        :checked="causes.length > 0"
        @set="set({ damaged_by: $event ? ['match', 'blast'] : [] })"
        >Clearing a gem on it</CheckField
      >
      <template v-else>
        <CheckField
          :checked="causes.includes('blast')"
          @set="set({ damaged_by: toggled(causes, 'blast') })"
          >A blast that covers it</CheckField
        >
        <p v-if="traits.needs" class="hint">
          So does a match beside it, of a color that it still needs.
        </p>
        <template v-else>
          <CheckField
            :checked="causes.includes('match')"
            @set="set({ damaged_by: toggled(causes, 'match') })"
            >Any match beside it, or only these:</CheckField
          >
          <ColorButtons
            :label="(color) => `A match of ${color} damages it`"
            :pressed="causes"
            @pick="toggleColor"
          />
        </template>
      </template>
      <CheckField
        v-if="isLarge(traits) || traits.hit_per_cell"
        :checked="Boolean(traits.hit_per_cell)"
        @set="set({ hit_per_cell: $event })"
        >Each of its cells that is hit counts</CheckField
      >
      <div class="row wrap drain">
        It is drained from afar by
        <ChoiceField
          label="What drains it from afar"
          :value="traits.drained_by ?? ''"
          :options="drains"
          @set="set({ drained_by: $event || undefined })"
        />
      </div>
    </RefusalSpot>
  </div>
</template>

<style scoped>
.needs {
  justify-self: start;
  padding: 2px;
  border-radius: 10px;
  background: var(--well);
}

.drain {
  margin-top: 6px;
}
</style>
