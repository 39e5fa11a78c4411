<!-- The win rate of each level of the pack, with its interval, and the wanted curve. -->
<script setup lang="ts">
import { computed } from "vue";
import { playersRate } from "../lab/players.ts";
import { current, drafts } from "../state/pack.ts";
import { middleOf, targets } from "../state/targets.ts";
import RateChart from "../ui/RateChart.vue";
import { listedTitle } from "./filter.ts";
import { rateText, results } from "./rates.ts";

const { width, height } = defineProps<{ width: number; height: number }>();
const left = 34;

const pitch = computed(() => (width - left) / drafts.value.length);
const y = (rate: number): number => height - 16 - (height - 22) * rate;
const labelStep = computed(
  () => [1, 2, 5, 10, 20, 50, 100].find((step) => step * pitch.value > 20) ?? 200,
);

const points = computed(() =>
  drafts.value.map((draft, index) => {
    const result = results.value.get(draft);
    const target = targets.value.get(draft);
    return {
      draft,
      number: index + 1,
      x: left + pitch.value * (index + 0.5),
      rate: result && playersRate(result.win_rate),
      interval: result?.interval.map(playersRate),
      target: target === undefined ? undefined : middleOf(target),
    };
  }),
);

/** With more levels than this, the points would hide the line. */
const isDetailed = computed(() => pitch.value >= 2);
const marked = computed(() =>
  points.value.filter(
    ({ draft, number }) =>
      isDetailed.value || draft === current.value || number % labelStep.value === 0,
  ),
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
    <polyline class="found" :points="line((point) => point.rate)" />
    <g
      v-for="{ draft, number, x, rate, interval } in marked"
      :key="draft.id"
      @click="current = draft"
    >
      <title>{{ number }}. {{ listedTitle(draft) }}: {{ rateText(draft) }}</title>
      <rect :x="x - pitch / 2" :width="pitch" :height fill="transparent" />
      <text v-if="number % labelStep === 0" :x :y="height - 3" text-anchor="middle">
        {{ number }}
      </text>
      <template v-if="rate !== undefined && interval">
        <line :x1="x" :x2="x" :y1="y(interval[0] ?? 0)" :y2="y(interval[1] ?? 0)" stroke="#fff9" />
        <circle
          :cx="x"
          :cy="y(rate)"
          :r="draft === current ? 4 : Math.min(3, pitch / 2.5)"
          :fill="draft === current ? '#fff' : 'var(--gold)'"
        />
      </template>
    </g>
  </RateChart>
</template>
