<script setup lang="ts">
import { TercetBoard } from "tercet/vue";
import { ref, useTemplateRef } from "vue";

const level = { colors: 5, moves: 10, goals: { red: 12 }, grid: Array<string>(7).fill(".......") };
const board = useTemplateRef("board");
const seed = ref(7);
const note = ref("Collect the red gems.");

async function playForMe(): Promise<void> {
  const swap = board.value?.position()?.legal[0];
  const turn = swap ? await board.value?.play(swap) : null;
  if (turn) note.value = `${turn.move} cleared ${turn.cleared} gems.`;
}
</script>

<template>
  <TercetBoard ref="board" :level :seed hud sound @end="note = `You ${$event.status}.`" />
  <p>{{ note }}</p>
  <button @click="playForMe">Play for me</button>
  <button @click="seed++">New deal</button>
</template>
