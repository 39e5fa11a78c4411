<!-- A small board that plays the element being edited. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import TercetBoard from "../../board/TercetBoard.vue";
import type { Position } from "../../lib/index.ts";
import type { BoardHandle } from "../dialogs/board-handle.ts";
import IconButton from "../ui/IconButton.vue";
import LineIcon from "../ui/LineIcon.vue";
import { capitalized, counted, spoken } from "../ui/words.ts";
import { keys } from "./level.ts";
import { anyMove, type Trial, trialOf } from "./trial.ts";
import type { ElementAddress } from "./types.ts";

const { address } = defineProps<{ address: ElementAddress }>();
const board = useTemplateRef<BoardHandle & { position(): Position | undefined }>("board");
const trial = computed(() => trialOf(address, keys.value));
const seed = ref(1);
const outcome = ref("");

function report({ cleared }: { cleared: number }, { counters }: Position): void {
  const counts = Object.entries(counters)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => `${capitalized(spoken(name))}: ${count}.`);
  outcome.value = [`That cleared ${counted(cleared, "gem")}.`, ...counts].join(" ");
}

async function play(choose: Trial["action"]["move"], restarts = false): Promise<void> {
  if (restarts) board.value?.restart();
  const position = board.value?.position();
  const move = position && choose(position);
  const turn = move ? await board.value?.play(move) : undefined;
  if (turn && !turn.accepted) outcome.value = "The rules do not allow that move here.";
}

watch([() => trial.value.level, seed], () => (outcome.value = ""));
</script>

<template>
  <section class="stack" aria-label="Try it">
    <h3>Try it</h3>
    <TercetBoard ref="board" class="board" :level="trial.level" :seed @move="report" />
    <div class="row">
      <button class="primary grow" @click="play(trial.action.move, trial.action.restarts)">
        <LineIcon name="play" />{{ trial.action.label }}
      </button>
      <button @click="play(anyMove)">Make a move</button>
      <IconButton icon="deal" label="New deal" @click="seed++" />
    </div>
    <p class="hint" role="status">
      {{ outcome || "You can also play this board yourself. It starts again after each change." }}
    </p>
  </section>
</template>

<style scoped>
.board {
  width: 100%;
  max-width: 340px;
  aspect-ratio: 1;
  justify-self: center;
}
</style>
