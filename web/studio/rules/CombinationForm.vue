<!-- One entry of `combinations`. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import IconButton from "../ui/IconButton.vue";
import ChoiceField from "./ChoiceField.vue";
import { setTables } from "./edits.ts";
import EffectSection from "./EffectSection.vue";
import { elements } from "./level.ts";
import { specialOptions } from "./names.ts";
import { fitOf } from "./pairs.ts";
import RefusalSpot from "./RefusalSpot.vue";
import { show } from "./selection.ts";
import { describeMember, describePair } from "./sentences.ts";
import { raised } from "./tables.ts";
import type { Combination } from "./types.ts";

const { index, entry } = defineProps<{ index: number; entry: Combination }>();
const list = computed(() => elements.value.combinations);
const options = computed(() => [
  ...["any", "gem"].map((value) => ({ value, label: describeMember(value) })),
  ...specialOptions.value,
]);
const entries = computed(() =>
  list.value.map((each, place) => ({
    value: String(place),
    label: `${place + 1}. ${describePair(each)}`,
  })),
);
const heading = useTemplateRef<HTMLElement>("heading");
const winner = computed(() => fitOf(...entry.of, elements.value).index);

function set(change: Partial<Combination>): void {
  setTables({ combinations: list.value.with(index, { ...entry, ...change }) });
}

function moveTo(place: number): void {
  if (setTables({ combinations: raised(list.value, Math.max(index, place)) }))
    show({ table: "combinations", index: place });
}

// A long table would hide that a pair has been opened.
watch(
  () => index,
  () => heading.value?.parentElement?.scrollIntoView({ block: "nearest" }),
);
</script>

<template>
  <RefusalSpot class="stack">
    <div ref="heading" class="row">
      <h3>Entry</h3>
      <ChoiceField
        label="Entry"
        :value="String(index)"
        :options="entries"
        @set="show({ table: 'combinations', index: Number($event) })"
      />
    </div>
    <div class="row wrap">
      <ChoiceField
        label="The special"
        :value="entry.of[0]"
        :options
        @set="set({ of: [$event, entry.of[1]] })"
      />
      with the partner
      <ChoiceField
        label="Its partner"
        :value="entry.of[1]"
        :options
        @set="set({ of: [entry.of[0], $event] })"
      />
      <IconButton
        icon="mirrorColumns"
        label="Exchange the two"
        @click="set({ of: [entry.of[1], entry.of[0]] })"
      />
      <span class="grow" />
      <IconButton
        icon="up"
        label="Move the entry earlier"
        :disabled="index === 0"
        @click="moveTo(index - 1)"
      />
      <IconButton
        icon="down"
        label="Move the entry later"
        :disabled="index === list.length - 1"
        @click="moveTo(index + 1)"
      />
      <IconButton
        icon="trash"
        label="Remove the entry"
        @click="setTables({ combinations: list.toSpliced(index, 1) })"
      />
    </div>
    <p v-if="winner < index" class="shadowed">
      Entry {{ winner + 1 }} also fits this pair, and comes first. Move this one earlier, or it will
      never run.
    </p>
  </RefusalSpot>
  <EffectSection
    when="When the pair meets"
    :effects="entry.does"
    :owner="{ partner: entry.of.includes('gem') ? 'gem' : 'special' }"
    @set="set({ does: $event })"
  />
</template>

<style scoped>
.shadowed {
  color: var(--gold);
}
</style>
