<!-- The win rate of each level of the pack, with its interval, and the wanted curve. -->
<script setup lang="ts">
import { computed } from "vue";
import { current, drafts, targets } from "../state/pack.ts";
import RateChart from "../ui/RateChart.vue";
import { rateText, resultOf } from "./rates.ts";

const { width, height } = defineProps<{ width: number; height: number }>();
const left = 34;

const pitch = computed(() => (width - left) / drafts.value.length);
const y = (rate: number): number => height - 16 - (height - 22) * rate;
const labelStep = computed(
  () => [1, 2, 5, 10, 20, 50].find((step) => step * pitch.value > 20) ?? 200,
);

const points = computed(() =>
  drafts.value.map((draft, index) => ({
    draft,
    number: index + 1,
    x: left + pitch.value * (index + 0.5),
    result: resultOf(draft),
    target: targets.value.get(draft),
  })),
);

function line(rateOf: (point: (typeof points.value)[number]) => number | undefined): string {
  return points.value
    .flatMap((point) => {
      const rate = rateOf(point);
      return rate === undefined ? [] : `${point.x},${y(rate)}`;
    })
    .join(" ");
}
</script>

<template>
  <RateChart
    :width
    :height
    :left
    :right="width"
    :y
    :aria-label="`Difficulty curve: ${drafts.map(rateText).join(', ')}`"
  >
    <polyline class="compared" :points="line((point) => point.target)" />
    <polyline class="found" :points="line((point) => point.result?.win_rate)" />
    <g v-for="{ draft, number, x, result } in points" :key="draft.id" @click="current = draft">
      <title>{{ number }}. {{ draft.title }}: {{ rateText(draft) }}</title>
      <rect :x="x - pitch / 2" :width="pitch" :height fill="transparent" />
      <text v-if="number % labelStep === 0" :x :y="height - 3" text-anchor="middle">
        {{ number }}
      </text>
      <template v-if="result">
        <line
          :x1="x"
          :x2="x"
          :y1="y(result.interval[0])"
          :y2="y(result.interval[1])"
          stroke="#fff9"
        />
        <circle
          :cx="x"
          :cy="y(result.win_rate)"
          :r="draft === current ? 4 : Math.min(3, pitch / 2.5)"
          :fill="draft === current ? '#fff' : 'var(--gold)'"
        />
      </template>
    </g>
  </RateChart>
</template>
