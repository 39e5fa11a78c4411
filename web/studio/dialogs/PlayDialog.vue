<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from "vue";
import TercetBoard from "../../board/TercetBoard.vue";
import type { Position } from "../../lib/index.ts";
import { current } from "../state/pack.ts";
import { anySeed } from "../state/settings.ts";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { capitalized, counted, whole } from "../ui/words.ts";
import type { BoardHandle } from "./board-handle.ts";
import { whyItEnded } from "./ending.ts";
import ReplayButtons from "./ReplayButtons.vue";

const { shown, title } = current.value;
const board = useTemplateRef<BoardHandle>("board");
const frame = useTemplateRef<HTMLElement>("frame");
const seed = ref(anySeed());
const ending = shallowRef<Position>();

function start(how: () => unknown): void {
  ending.value = undefined;
  how();
  focusBoard();
}

function focusBoard(): void {
  frame.value?.querySelector<HTMLElement>("[tabindex]")?.focus();
}
</script>

<template>
  <ModalDialog :title :width="640">
    <div class="stack">
      <div ref="frame" class="game-frame">
        <TercetBoard
          v-if="shown"
          ref="board"
          :level="shown.text"
          :seed
          hud
          hints
          @ready="focusBoard"
          @end="ending = $event"
        />
      </div>
      <p class="outcome" role="status">
        <template v-if="ending">
          {{ capitalized(ending.status) }}, with {{ whole(ending.score) }} points and
          {{ counted(ending.stars, "star") }}. {{ whyItEnded(ending.reason) }}
        </template>
      </p>
      <div class="row wrap">
        <button @click="start(() => board?.undo())"><LineIcon name="undo" />Undo</button>
        <button @click="start(() => board?.restart())"><LineIcon name="first" />Restart</button>
        <button :title="`This is seed ${seed}`" @click="start(() => (seed = anySeed()))">
          <LineIcon name="deal" />New deal
        </button>
        <span class="grow" />
        <ReplayButtons :name="title" :text="() => board?.save()" />
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.outcome {
  min-height: 22px;
  color: var(--gold);
  font: 700 16px var(--display);
  text-align: center;
}
</style>
