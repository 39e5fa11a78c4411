<!-- Steps through a replay. The board animates one move forward, and jumps for any other. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from "vue";
import TercetBoard from "../../board/TercetBoard.vue";
import { openLevel } from "../io/open.ts";
import { dialog, type ReplayView } from "../state/dialog.ts";
import IconButton from "../ui/IconButton.vue";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { counted, whole } from "../ui/words.ts";
import type { BoardHandle } from "./board-handle.ts";
import { whyItEnded } from "./ending.ts";
import ReplayButtons from "./ReplayButtons.vue";

const { view } = defineProps<{ view: ReplayView }>();
const board = useTemplateRef<BoardHandle>("board");
const turns = computed(() => view.replay.turns);
const played = ref(0);
/** A token for the playback that is going on. */
const playing = ref<symbol>();
const moves = computed(() => turns.value.slice(0, played.value).map(({ move }) => move));

function goTo(place: number): void {
  playing.value = undefined;
  played.value = Math.min(Math.max(place, 0), turns.value.length);
}

async function playOn(): Promise<void> {
  if (played.value === turns.value.length) goTo(0);
  const token = (playing.value = Symbol());
  for (let turn; playing.value === token && (turn = turns.value[played.value]);)
    if (!(await board.value?.play(turn.move))?.accepted) break;
  if (playing.value === token) playing.value = undefined;
}

function followBoard(): void {
  played.value = board.value?.playedMoves()?.length ?? played.value;
}

function editLevel(): void {
  openLevel(view.replay.level, null);
  dialog.value = undefined;
}

watch(
  () => view,
  () => {
    goTo(0);
  },
);

const caption = computed(() => {
  const { status, reason, score } = view.replay;
  const turn = turns.value[played.value - 1];
  const move = turn
    ? `${turn.move}: ${counted(turn.cleared, "gem")}, ${counted(turn.points, "point")}.`
    : "The deal.";
  const isOver = played.value === turns.value.length && status !== "playing";
  const ending = `${whyItEnded(reason)} The game is ${status}, with ${whole(score)} points.`;
  return isOver ? `${move} ${ending}` : move;
});
</script>

<template>
  <ModalDialog :title="[view.title, view.replay.name].filter(Boolean).join(': ')" :width="640">
    <div class="stack">
      <div class="game-frame">
        <TercetBoard
          ref="board"
          :level="view.replay.level"
          :seed="view.replay.seed"
          :moves
          hud
          view-only
          @move="followBoard"
        />
      </div>
      <div class="row">
        <IconButton icon="before" label="One move back" @click="goTo(played - 1)" />
        <button
          class="primary icon"
          :aria-label="playing ? 'Pause' : 'Play on'"
          @click="playing ? goTo(played) : playOn()"
        >
          <LineIcon :name="playing ? 'pause' : 'play'" />
        </button>
        <IconButton icon="after" label="One move on" @click="goTo(played + 1)" />
        <input
          class="grow"
          type="range"
          aria-label="Move"
          :max="turns.length"
          :value="played"
          autofocus
          @input="goTo(($event.target as HTMLInputElement).valueAsNumber)"
        />
        <span class="count">{{ played }} of {{ turns.length }}</span>
      </div>
      <p class="caption" role="status">{{ caption }}</p>
      <div class="row wrap">
        <button v-if="view.another" @click="view.another">
          <LineIcon name="deal" />Another game
        </button>
        <button v-else @click="editLevel"><LineIcon name="free" />Edit this level</button>
        <span class="grow" />
        <ReplayButtons :name="view.replay.name" :text="() => view.text" />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.count {
  min-width: 56px;
  text-align: right;
}

.caption {
  text-align: center;
}
</style>
