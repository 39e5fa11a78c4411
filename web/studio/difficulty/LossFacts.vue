<!-- Why games are lost, in shares of all games. -->
<script setup lang="ts">
import { computed } from "vue";
import type { PlaytestResult } from "../engine/types.ts";
import { percent } from "../ui/words.ts";

const { result } = defineProps<{ result: PlaytestResult }>();

const facts = computed(() => {
  const unmet = result.goals.map(({ goal, failed, mean_missing }): [string, number] => [
    `${(mean_missing ?? 0).toFixed(1)} ${goal} short`,
    failed,
  ]);
  const others: [string, number][] = [
    ["Within 5 moves", result.near_misses],
    ["A fuse ran out", result.lost_to_fuse],
    ["Stuck", result.stuck],
    ["Unfinished", result.unfinished],
    ["Shuffled", result.shuffled_games],
  ];
  return [...unmet, ...others].filter(([, games]) => games > 0);
});
</script>

<template>
  <dl title="Shares of all games">
    <div v-for="[what, games] in facts" :key="what" class="row">
      <dt class="grow cut hint">{{ what }}</dt>
      <dd>{{ games / result.games < 0.005 ? "<1%" : percent(games / result.games) }}</dd>
    </div>
  </dl>
</template>
