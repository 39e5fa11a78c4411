<!-- The chosen bot's win rate, and how the last edit moved it. -->
<script setup lang="ts">
import { computed } from "vue";
import type { PlaytestResult } from "../engine/types.ts";
import { currentPlaytest } from "../lab/estimates.ts";
import { percent, whole } from "../ui/words.ts";
import { isStale, resultBefore } from "./shown.ts";

const { result } = defineProps<{ result: PlaytestResult }>();

const state = computed(() =>
  isStale.value ? "stale" : currentPlaytest.value?.done ? "done" : "running",
);
const played = computed(() =>
  isStale.value ? 0 : result.games / (currentPlaytest.value?.games ?? 1),
);
</script>

<template>
  <div class="estimate" :data-state="state" :data-games="result.games" :data-wins="result.wins">
    <div v-if="result.goals.length > 0" class="row">
      <strong>{{ percent(result.win_rate, 1) }}</strong>
      <p class="hint grow">
        <b>{{ percent(result.interval[0], 1) }} to {{ percent(result.interval[1], 1) }}</b
        ><br />
        {{ whole(result.wins) }} of {{ whole(result.games) }} games
      </p>
      <p v-if="resultBefore?.goals.length" class="hint before" title="Before the last change">
        was<br /><b>{{ percent(resultBefore.win_rate, 1) }}</b>
      </p>
    </div>
    <div v-else class="row">
      <strong>{{ whole(result.scores.p50 ?? 0) }}</strong>
      <p class="hint grow">is the median score. Add a goal to get a win rate.</p>
    </div>
    <div class="progress"><div :style="{ scale: `${played} 1` }" /></div>
  </div>
</template>

<style scoped>
.row {
  gap: 10px;
}

strong {
  min-width: 112px;
  color: var(--gold);
  font: 700 38px/44px var(--display);
}

b {
  color: var(--text);
  font-weight: 500;
}

.before {
  text-align: right;
}

.progress {
  height: 2px;
  background: var(--line);
}

.progress div {
  height: 100%;
  background: var(--gold);
  transform-origin: left;
}

[data-state="done"] .progress div {
  background: none;
}

[data-state="stale"] strong {
  color: #c7a35c;
}
</style>
