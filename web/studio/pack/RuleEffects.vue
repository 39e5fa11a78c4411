<!-- What the edits since it appeared have done to the pack's levels, the largest change first. -->
<script setup lang="ts">
import { computed, onBeforeUnmount } from "vue";
import { playtestOf } from "../lab/estimates.ts";
import { affected, baseline, broken, effectsOf, markBaseline } from "../lab/rule-effects.ts";
import { counted, percent } from "../ui/words.ts";

markBaseline();
onBeforeUnmount(() => (baseline.value = new Map()));

const effects = computed(() => effectsOf((text) => playtestOf(text)?.result.value));
const points = (change: number): string =>
  `${change > 0 ? "+" : "−"}${Math.abs(100 * change).toFixed(0)}`;

const summary = computed(() => {
  const { changed, measured, noise } = effects.value;
  const total = counted(baseline.value.size, "level");
  if (affected.value.length === 0)
    return `Edit the rules to see what that does to the pack's ${total}.`;
  if (measured < affected.value.length)
    return `Playing level ${measured + 1} of ${affected.value.length}…`;
  const hidden =
    noise > 0 ? ` Under ${counted(Math.ceil(100 * noise), "point")} is noise so far.` : "";
  return `${changed.length === 0 ? "None" : changed.length} of ${total} changed.${hidden}`;
});
</script>

<template>
  <section class="stack effects" aria-label="Effect on the pack">
    <p class="hint">{{ summary }}</p>
    <ol v-if="broken.length + effects.changed.length > 0" class="row wrap" tabindex="0">
      <li v-for="draft in broken" :key="draft.id" class="card">
        {{ draft.title }} <b class="down">now has an error</b>
      </li>
      <li
        v-for="{ draft, difference, before, after } in effects.changed"
        :key="draft.id"
        class="card"
      >
        {{ draft.title }}
        <b :class="difference < 0 ? 'down' : 'up'">{{ points(difference) }}</b>
        <span class="hint">{{ percent(before.win_rate) }} to {{ percent(after.win_rate) }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.effects {
  gap: 4px;
}

ol {
  max-height: 54px;
  gap: 4px;
  overflow-y: auto;
}

li {
  display: flex;
  align-items: baseline;
  gap: 6px;
  padding: 3px 8px;
}

.down {
  color: var(--bad);
}

.up {
  color: var(--gold);
}
</style>
