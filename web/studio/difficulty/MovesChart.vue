<!-- The win rate of every move limit. A click takes that limit. -->
<script setup lang="ts">
import { computed, ref } from "vue";
import type { PlaytestResult } from "../engine/types.ts";
import { setKey } from "../state/pack.ts";
import RateChart from "../ui/RateChart.vue";
import { counted, percent } from "../ui/words.ts";
import { resultBefore } from "./shown.ts";

const { result } = defineProps<{ result: PlaytestResult }>();
const [width, height, left, right, top, bottom] = [304, 124, 34, 296, 8, 106];
const mostPoints = 200;

/** Without a limit, games are followed far past the last win. */
const last = computed(() =>
  result.moves === null
    ? Math.max(10, result.wins_by_move.findLastIndex(Boolean))
    : result.win_rate_by_moves.length - 1,
);
const x = (moves: number): number => left + ((right - left) * moves) / last.value;
const y = (rate: number): number => bottom - (bottom - top) * rate;

function lineOf(rates: number[]): string {
  const stride = Math.ceil(last.value / mostPoints);
  const points = [];
  for (let moves = 0; moves <= Math.min(last.value, rates.length - 1); moves += stride)
    points.push(`${x(moves).toFixed(1)},${y(rates[moves] ?? 0).toFixed(1)}`);
  return `M${points.join("L")}`;
}

const line = computed(() => lineOf(result.win_rate_by_moves));

const ticks = computed(() => {
  const power = 10 ** Math.floor(Math.log10(Math.max(last.value / 7, 1)));
  const step = power * ([1, 2, 5].find((each) => last.value / (each * power) <= 7) ?? 10);
  return Array.from({ length: Math.floor(last.value / step) + 1 }, (_, index) => index * step);
});

const pointed = ref<number>();
const mark = computed(() => {
  const moves = pointed.value ?? result.moves;
  const rate = result.win_rate_by_moves[moves ?? -1];
  if (moves === null || rate === undefined) return undefined;
  // The label keeps out of the line's way.
  const early = (result.win_rate_by_moves[last.value >> 1] ?? 0) > 0.5;
  return { moves, rate, early, label: `${counted(moves, "move")}: ${percent(rate)}` };
});

function movesAt(event: MouseEvent): number {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  const across = (((event.clientX - box.left) / box.width) * width - left) / (right - left);
  return Math.min(Math.max(Math.round(across * last.value), 1), last.value);
}

function take(event: MouseEvent): void {
  setKey("moves", movesAt(event));
  pointed.value = undefined;
}
</script>

<template>
  <RateChart
    :width
    :height
    :left
    :right
    :y
    :aria-label="`Win rate against moves. ${mark?.label ?? ''}`"
    @pointermove="pointed = movesAt($event)"
    @pointerleave="pointed = undefined"
    @click="take"
  >
    <text v-for="tick in ticks" :key="tick" :x="x(tick)" :y="height - 4" text-anchor="middle">
      {{ tick }}
    </text>
    <path v-if="resultBefore" class="compared" :d="lineOf(resultBefore.win_rate_by_moves)" />
    <path :d="`${line}V${bottom}H${left}Z`" fill="#ffd1661c" />
    <path class="found" :d="line" />
    <g v-if="mark">
      <line
        :x1="x(mark.moves)"
        :x2="x(mark.moves)"
        :y1="top"
        :y2="bottom"
        stroke="#fff7"
        stroke-dasharray="2 3"
      />
      <circle
        :cx="x(mark.moves)"
        :cy="y(mark.rate)"
        r="4"
        fill="#fff"
        stroke="var(--panel)"
        stroke-width="2"
      />
      <text
        class="mark"
        :x="mark.early ? right - 6 : left + 6"
        :y="mark.early ? bottom - 7 : top + 14"
        :text-anchor="mark.early ? 'end' : 'start'"
      >
        {{ mark.label }}
      </text>
    </g>
  </RateChart>
</template>

<style scoped>
.mark {
  fill: var(--text);
  font: 700 12px var(--display);
  paint-order: stroke;
  stroke: var(--panel);
  stroke-width: 3;
}
</style>
