<script setup lang="ts">
import { nextTick, onBeforeUnmount, onMounted, ref, toRaw, useTemplateRef, watch } from "vue";
import type { Position, Turn } from "../lib/index.ts";
import { mountBoard } from "./index.ts";
import type { Board, BoardDeal, BoardOptions, BoardSettings } from "./types.ts";

const props = withDefaults(defineProps<BoardDeal & BoardSettings>(), {
  files: undefined,
  path: undefined,
  seed: 0,
  moves: () => [],
  speed: 1,
  reducedMotion: undefined,
});

const emit = defineEmits<{
  /** The board is on the page. */
  ready: [position: Position];
  move: [turn: Turn, position: Position];
  score: [score: number];
  noMove: [position: Position];
  end: [position: Position];
  /** A prop is wrong, or the engine could not be loaded. The message is shown too. */
  error: [error: Error];
}>();

const host = useTemplateRef("host");
const problem = ref("");
let board: Board | undefined;
let unmounted = false;
/** Changes wait for the board to load, and for each other. */
let work = Promise.resolve();
/** As `dealKey` was when the board last took a deal. */
let dealt: string | undefined;

/** By value, so that `:moves="[]"` does not restart the game whenever the parent renders. */
function dealKey(): string {
  const files = props.files instanceof Map ? [...props.files] : props.files;
  return JSON.stringify([props.level, files, props.path, String(props.seed), props.moves]);
}

async function applyProps(): Promise<void> {
  if (!host.value) return;
  const key = dealKey();
  const { level, files, path, seed, moves, ...settings } = props;
  const deal = { level: toRaw(level), files: toRaw(files), path, seed, moves };
  if (board) {
    board.update(key === dealt ? settings : { ...settings, ...deal });
  } else {
    const options: BoardOptions = {
      ...settings,
      ...deal,
      onMove: (...values) => {
        emit("move", ...values);
      },
      onScore: (score) => {
        emit("score", score);
      },
      onNoMove: (position) => {
        emit("noMove", position);
      },
      onEnd: (position) => {
        emit("end", position);
      },
    };
    board = await mountBoard(host.value, options);
    if (unmounted) board.unmount();
    else emit("ready", board.position());
  }
  dealt = key;
  problem.value = "";
}

function followProps(): void {
  work = work.then(applyProps).catch((error: unknown) => {
    problem.value = (error as Error).message;
    emit("error", error as Error);
  });
}

onMounted(followProps);
watch(() => [dealKey(), { ...props }], followProps);
onBeforeUnmount(() => {
  unmounted = true;
  board?.unmount();
});

defineExpose({
  /** Resolves when the move's animation ends; with null if it is never played. */
  async play(move: string): Promise<Turn | null> {
    // A prop that was set just now takes effect first.
    await nextTick();
    await work;
    return board ? board.play(move) : null;
  },
  undo: (): void => board?.undo(),
  restart: (): void => board?.restart(),
  /** These three give undefined until `ready`. */
  position: (): Position | undefined => board?.position(),
  playedMoves: (): string[] | undefined => board?.playedMoves(),
  save: (): string | undefined => board?.save(),
});
</script>

<template>
  <div ref="host" class="tercet-board">
    <p v-if="problem" role="alert">{{ problem }}</p>
  </div>
</template>
