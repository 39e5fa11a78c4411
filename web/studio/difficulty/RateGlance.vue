<!-- The win rate beside the board, on screens where the difficulty is out of sight. -->
<script setup lang="ts">
import { percent } from "../ui/words.ts";
import { shownResult } from "./shown.ts";
</script>

<template>
  <a v-if="shownResult?.goals.length" href="#difficulty">
    {{ percent(shownResult.win_rate) }} <small>wins</small>
  </a>
</template>

<style scoped>
a {
  display: none;
  flex: none;
  width: 88px;
  border: 1px solid var(--gold);
  border-radius: 20px;
  color: var(--gold);
  font: 700 17px/32px var(--display);
  text-align: center;
  text-decoration: none;
}

small {
  color: var(--dim);
  font-size: 12px;
}

@media (max-width: 1099px), (max-height: 559px) {
  a {
    display: block;
  }
}
</style>
