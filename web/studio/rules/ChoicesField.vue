<!-- The token that an effect brings, or several between which chance picks by weight. -->
<script setup lang="ts">
import { computed } from "vue";
import IconButton from "../ui/IconButton.vue";
import { percent } from "../ui/words.ts";
import NumberStepper from "./NumberStepper.vue";
import { tokenOptions } from "./offers.ts";
import { refuse } from "./refusal.ts";
import TokenField from "./TokenField.vue";
import type { Choices, Traits } from "./types.ts";

type Entry = [token: string, weight: number];

const { choices, replaced } = defineProps<{ choices: Choices; replaced: Traits | undefined }>();
const emit = defineEmits<{ set: [choices: Choices] }>();

const options = computed(() => tokenOptions(replaced));
const entries = computed<Entry[]>(() =>
  typeof choices === "string" ? [[choices, 1]] : Object.entries(choices),
);
const total = computed(() => entries.value.reduce((sum, [, weight]) => sum + weight, 0));

function set(list: Entry[]): void {
  const weights = Object.fromEntries(list);
  if (Object.keys(weights).length < list.length) refuse("That is already one of the choices.");
  else emit("set", list.length === 1 && list[0] ? list[0][0] : weights);
}

function add(): void {
  const tokens = ["rock", ".*", "@", ...options.value.map(({ value }) => value)];
  const token = tokens.find((each) => entries.value.every(([other]) => other !== each));
  set([...entries.value, [token ?? "rock", 1]]);
}
</script>

<template>
  <div class="choices">
    <div v-for="([token, weight], index) in entries" :key="index" class="row wrap">
      <TokenField :token :options @set="set(entries.with(index, [$event, weight]))" />
      <span v-if="entries.length > 1" class="row weight">
        weight
        <NumberStepper
          label="Weight"
          :value="weight"
          @set="set(entries.with(index, [token, $event]))"
        />
        <span class="hint">{{ percent(weight / total) }}</span>
        <IconButton
          icon="close"
          label="Remove this choice"
          @click="set(entries.toSpliced(index, 1))"
        />
      </span>
    </div>
    <button class="quiet small" @click="add">Add a choice for chance to pick</button>
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 4px;
}

.choices > button {
  justify-self: start;
}

.weight {
  margin-left: auto;
}
</style>
