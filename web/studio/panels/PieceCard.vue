<!-- The traits of one of the author's own pieces. -->
<script setup lang="ts">
import { computed } from "vue";
import { colors } from "../board/tokens.ts";
import type { Blocker, Design, Traits } from "../engine/types.ts";
import { isBrush, takeBrush } from "../state/brush.ts";
import { change, setKey } from "../state/pack.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import CheckField from "../ui/CheckField.vue";
import IconButton from "../ui/IconButton.vue";
import { toggled } from "../ui/lists.ts";
import NumberField from "../ui/NumberField.vue";
import TextField from "../ui/TextField.vue";

const { design, piece } = defineProps<{ design: Design; piece: Blocker }>();
const traits = computed(() => design.keys.pieces?.[piece.name]);
const causes = computed(() => traits.value?.damaged_by ?? []);
const hasBrush = computed(() => piece.tokens.length > 0);
const hasCount = computed(() => traits.value?.layers !== "endless" && !traits.value?.needs);
/** What it is, if that takes traits that only the JSON sets. */
const nature = computed(() => {
  const { kind, size, layers, needs, drained_by, on } = traits.value ?? ({} as Partial<Traits>);
  const parts = [
    kind && `is a ${kind}`,
    size && `is ${size.join(" by ")}`,
    layers === "endless" && "is endless",
    needs && `needs ${needs.join(", ")}`,
    drained_by && `is drained by ${drained_by}`,
    on && "has triggers",
  ];
  return parts.filter(Boolean).join(" and ");
});
const brush = computed(() => ({ layer: "piece" as const, value: piece.name }));

function set(changed: Partial<Traits>): void {
  setKey("pieces", { ...design.keys.pieces, [piece.name]: { ...traits.value, ...changed } });
}

function toggleColor(color: string): void {
  set({ damaged_by: toggled(causes.value, color).filter((cause) => cause !== "match") });
}

function rename(name: string): void {
  const wasBrush = isBrush(brush.value);
  if (change({ kind: "name_piece", old: piece.name, name }) && wasBrush)
    takeBrush({ layer: "piece", value: name.toLowerCase() });
}

function remove(): void {
  if (isBrush(brush.value)) takeBrush({ layer: "piece", value: "crate" });
  change({ kind: "remove_piece", name: piece.name });
}
</script>

<template>
  <div class="card" role="group" :aria-label="piece.name">
    <div class="row top">
      <button
        class="icon"
        title="Paint it"
        aria-label="Paint it"
        :aria-pressed="isBrush(brush)"
        :disabled="!hasBrush"
        @click="takeBrush(brush)"
      >
        <ArtIcon :name="piece.name" :size="34" />
      </button>
      <TextField
        class="grow"
        aria-label="Name of the piece"
        :value="piece.name"
        @commit="rename($event.trim())"
      />
      <IconButton icon="trash" label="Remove the piece" @click="remove" />
    </div>
    <p v-if="nature" class="hint top">It {{ nature }}, which the JSON sets.</p>
    <div v-if="hasCount" class="row top">
      <NumberField
        label="Layers"
        :value="piece.layers"
        :max="99"
        :digits="2"
        @set="set({ layers: $event, max_layers: Math.max($event, piece.max_layers) })"
      />
      layers, and at most
      <NumberField
        label="Most layers"
        :value="piece.max_layers"
        :min="piece.layers"
        :max="99"
        :digits="2"
        @set="set({ max_layers: $event })"
      />
    </div>
    <CheckField
      v-if="hasBrush"
      :checked="piece.loose"
      @set="set({ loose: $event, spreads: false, exits: false })"
      >Swaps and falls</CheckField
    >
    <CheckField v-if="piece.loose" :checked="piece.exits" @set="set({ exits: $event })"
      >Leaves by an exit</CheckField
    >
    <CheckField v-else-if="!traits?.size" :checked="piece.spreads" @set="set({ spreads: $event })"
      >Spreads like moss</CheckField
    >
    <CheckField
      :checked="causes.includes('blast')"
      @set="set({ damaged_by: toggled(causes, 'blast') })"
      >A blast damages it</CheckField
    >
    <CheckField
      :checked="causes.includes('match')"
      @set="set({ damaged_by: toggled(causes, 'match') })"
      >Any match beside it does</CheckField
    >
    <p class="hint">Or only a match of:</p>
    <div class="colors">
      <button
        v-for="color in colors"
        :key="color"
        class="quiet icon"
        :aria-label="`A ${color} match damages it`"
        :aria-pressed="causes.includes(color)"
        @click="toggleColor(color)"
      >
        <ArtIcon :name="color" :size="20" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.top {
  margin-bottom: 6px;
}

.colors {
  display: flex;
  gap: 2px;
  margin-top: 2px;
}

.colors button {
  flex: 1;
  min-width: 0;
}
</style>
