<!-- One token that an effect brings: what it is, and its color, layers, fuse or needs. -->
<script setup lang="ts">
import { computed } from "vue";
import { colors } from "../board/tokens.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import ChoiceField from "./ChoiceField.vue";
import { design, elements } from "./level.ts";
import NumberStepper from "./NumberStepper.vue";
import { refuse } from "./refusal.ts";
import { partsOfToken, tokenFrom, type TokenParts } from "./tokens.ts";
import type { Option } from "./types.ts";

const { token, options } = defineProps<{ token: string; options: Option[] }>();
const emit = defineEmits<{ set: [token: string] }>();

const parts = computed(() => partsOfToken(token));
const blocker = computed(() =>
  design.value?.blockers.find(({ name }) => name === parts.value.base),
);
const traits = computed(() => elements.value.pieces[parts.value.base]);
const hasLayers = computed(() => !traits.value?.needs && traits.value?.layers !== "endless");
const hues = [
  { value: ".", label: "of any color" },
  ...colors.map((color) => ({ value: color.charAt(0), label: color })),
];

/** Each color of the piece's list, and whether this token still needs it. */
const needs = computed(() => {
  const { state } = parts.value;
  let rest = state.slice(1);
  return (traits.value?.needs ?? []).map((color) => {
    const isNeeded = !state || rest.startsWith(color.charAt(0));
    if (isNeeded) rest = rest.slice(1);
    return { color, isNeeded };
  });
});

function set(change: Partial<TokenParts>): void {
  emit("set", tokenFrom({ ...parts.value, ...change }));
}

function setBase(base: string): void {
  const color = base.startsWith(".") ? parts.value.color : undefined;
  set({ base, color, state: base === ".:" ? "9" : "" });
}

function toggleNeed(index: number): void {
  const left = needs.value.filter(({ isNeeded }, each) => isNeeded !== (each === index));
  const letters = left.map(({ color }) => color.charAt(0)).join("");
  if (letters) set({ state: left.length === needs.value.length ? "" : `:${letters}` });
  else refuse("It must still need one color.");
}
</script>

<template>
  <ArtIcon :name="token" :size="26" />
  <ChoiceField label="What it brings" :value="parts.base" :options @set="setBase" />
  <ChoiceField
    v-if="parts.color"
    label="Its color"
    :value="parts.color"
    :options="hues"
    @set="set({ color: $event })"
  />
  <NumberStepper
    v-if="parts.base === '.:'"
    label="Moves on the fuse"
    :value="Number(parts.state)"
    :max="99"
    @set="set({ state: String($event) })"
  />
  <span v-else-if="blocker && blocker.max_layers > 1 && hasLayers" class="row">
    with
    <NumberStepper
      label="Layers that it comes with"
      :value="Number(parts.state) || blocker.layers"
      :max="blocker.max_layers"
      @set="set({ state: $event === blocker.layers ? '' : String($event) })"
    />
    {{ (Number(parts.state) || blocker.layers) === 1 ? "layer" : "layers" }}
  </span>
  <button
    v-for="({ color, isNeeded }, index) in needs"
    :key="index"
    class="quiet icon"
    :aria-label="`It still needs ${color}`"
    :aria-pressed="isNeeded"
    @click="toggleNeed(index)"
  >
    <ArtIcon :name="color" :size="20" />
  </button>
</template>
