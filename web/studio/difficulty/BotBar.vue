<!-- One bot's win rate and its interval. A click makes it the chosen bot. -->
<script setup lang="ts">
import { computed } from "vue";
import type { PlaytestResult } from "../engine/types.ts";
import { playtestOf } from "../lab/estimates.ts";
import { chosenSeat, type Seat } from "../lab/players.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { capitalized, counted, percent } from "../ui/words.ts";

const { seat } = defineProps<{ seat: Seat }>();
const fresh = computed(() => playtestOf(current.value.inspection.played, seat)?.result.value);
const result = computed<PlaytestResult | undefined>((last) => fresh.value ?? last);

const title = computed(() => {
  if (!result.value) return undefined;
  const { interval, games } = result.value;
  return `${percent(interval[0], 1)} to ${percent(interval[1], 1)}, from ${counted(games, "game")}`;
});
</script>

<template>
  <button
    class="quiet"
    :class="{ stale: !fresh }"
    :aria-pressed="chosenSeat.key === seat.key"
    :title
    @click="settings.bot = seat.key"
  >
    <span class="name cut">{{ capitalized(seat.name) }}</span>
    <span class="track grow">
      <template v-if="result">
        <span class="bar" :style="{ width: percent(result.win_rate, 1) }" />
        <span
          class="interval"
          :style="{
            left: percent(result.interval[0], 1),
            right: percent(1 - result.interval[1], 1),
          }"
        />
      </template>
    </span>
    <span class="rate">{{ result ? percent(result.win_rate) : "…" }}</span>
    <span class="margin">{{
      result && `±${(50 * (result.interval[1] - result.interval[0])).toFixed(1)}`
    }}</span>
  </button>
</template>

<style scoped>
button {
  width: 100%;
  padding: 0 8px;
}

@media (pointer: fine) {
  button {
    min-height: 24px;
  }
}

button[aria-pressed="true"],
button[aria-pressed="true"]:enabled:hover {
  background: var(--raised);
}

.name {
  width: 56px;
  text-align: left;
}

.track {
  position: relative;
  height: 8px;
  border-radius: 4px;
  background: var(--well);
}

.stale .track {
  opacity: 0.5;
}

.bar {
  position: absolute;
  inset: 0 auto 0 0;
  border-radius: 4px;
  background: #7462d9;
}

[aria-pressed="true"] .bar {
  background: #e0a93a;
}

.interval {
  position: absolute;
  top: -1px;
  bottom: -1px;
  border-inline: 1px solid #fff;
  background: linear-gradient(#fff, #fff) center / 100% 1px no-repeat;
}

.rate {
  width: 34px;
  color: var(--text);
  text-align: right;
}

.margin {
  width: 32px;
  color: var(--dim);
  font:
    11px system-ui,
    sans-serif;
  text-align: left;
}
</style>
