<!-- An area: its parts in words, and their cells on a grid. -->
<script setup lang="ts">
import { computed } from "vue";
import IconButton from "../ui/IconButton.vue";
import AreaGrid from "./AreaGrid.vue";
import {
  covers,
  isByContent,
  isDrawable,
  kindOfPart,
  longestSide,
  type Offset,
  partsOf,
  redrawn,
  valueOfPart,
  wholeArea,
} from "./areas.ts";
import ChoiceField from "./ChoiceField.vue";
import { colorOptions, labeled, optionsOf, pieceOptions } from "./names.ts";
import NumberStepper from "./NumberStepper.vue";
import { refuse } from "./refusal.ts";
import { hueWords, placeWords } from "./sentences.ts";
import type { Area, AreaPart, EffectOwner } from "./types.ts";

const { area, owner } = defineProps<{ area: Area; owner: EffectOwner }>();
const emit = defineEmits<{ set: [area: Area] }>();
const parts = computed(() => partsOf(area));

const kinds = labeled({
  ...placeWords,
  rows: "whole rows",
  columns: "whole columns",
  box: "a square",
  picture: "the drawn cells",
  color: "the gems of",
  piece: "each cell with",
});
const starts: Record<string, AreaPart> = {
  rows: { rows: 1 },
  columns: { columns: 1 },
  box: { box: 3 },
  picture: { picture: ["x.x", ".x.", "x.x"] },
  color: { color: "commonest" },
  piece: { piece: "crate" },
};
const sizeLabels: Record<string, string> = {
  rows: "Rows",
  columns: "Columns",
  box: "Side of the square",
};

const hues = computed(() => [
  ...labeled(hueWords).filter(({ value }) => value !== "partner" || owner.partner),
  ...colorOptions,
]);
const contents = computed(() => [...optionsOf(["jelly", "lock"]), ...pieceOptions.value]);

function setParts(list: AreaPart[]): void {
  emit("set", wholeArea(list));
}

function setKind(index: number, kind: string): void {
  setParts(parts.value.with(index, starts[kind] ?? (kind as AreaPart)));
}

function setValue(index: number, part: AreaPart, value: string | number): void {
  setParts(parts.value.with(index, { [kindOfPart(part)]: value } as AreaPart));
}

function addPart(): void {
  const hasRows = parts.value.some((part) => kindOfPart(part) === "rows");
  setParts([...parts.value, hasRows ? { columns: 1 } : { rows: 1 }]);
}

function draw(cells: Offset[], marks: boolean): void {
  const isWhole = (cell: Offset): boolean =>
    parts.value.some((part) => !isDrawable(part) && covers(part, cell));
  const free = cells.filter((cell) => !isWhole(cell));
  const drawn = redrawn(parts.value, free, marks);
  if (free.length === 0)
    refuse(
      "Rows, columns and the board are taken whole. Choose “the drawn cells” to leave some out.",
    );
  else if (drawn.length === 0) refuse("An area needs at least one cell. Mark another one first.");
  else setParts(drawn);
}
</script>

<template>
  <div class="area">
    <div class="parts">
      <div v-for="(part, index) in parts" :key="index" class="row wrap">
        <span v-if="index > 0">and</span>
        <ChoiceField
          label="Area"
          :value="kindOfPart(part)"
          :options="kinds"
          @set="setKind(index, $event)"
        />
        <NumberStepper
          v-if="typeof valueOfPart(part) === 'number'"
          :label="sizeLabels[kindOfPart(part)] ?? ''"
          :value="Number(valueOfPart(part))"
          :max="longestSide"
          odd
          @set="setValue(index, part, $event)"
        />
        <ChoiceField
          v-else-if="isByContent(part)"
          :label="kindOfPart(part) === 'color' ? 'Color of the gems' : 'What the cells hold'"
          :value="String(valueOfPart(part))"
          :options="kindOfPart(part) === 'color' ? hues : contents"
          @set="setValue(index, part, $event)"
        />
        <IconButton
          v-if="parts.length > 1"
          icon="close"
          label="Remove this part of the area"
          @click="setParts(parts.toSpliced(index, 1))"
        />
      </div>
      <button class="quiet small" @click="addPart">Add to the area</button>
      <slot />
    </div>
    <AreaGrid v-if="!parts.every(isByContent)" :parts @draw="draw" />
  </div>
</template>

<style scoped>
.area {
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  align-items: start;
}

.parts {
  display: grid;
  flex: 1 1 250px;
  gap: 4px;
  justify-items: start;
}
</style>
