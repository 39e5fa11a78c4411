<script setup lang="ts">
import { newLevel } from "../commands.ts";
import { dialog } from "../state/dialog.ts";
import type { Draft } from "../state/draft.ts";
import { current, drafts, duplicate, moveDraft, removeDrafts } from "../state/pack.ts";
import IconButton from "../ui/IconButton.vue";
import LineIcon from "../ui/LineIcon.vue";
import { counted } from "../ui/words.ts";
import CurveChart from "./CurveChart.vue";
import { filter, listed } from "./filter.ts";
import PackCard from "./PackCard.vue";
import PackFilter from "./PackFilter.vue";

let dragged: Draft | undefined;

function onDrag(event: DragEvent, draft: Draft, place: number): void {
  if (event.type === "dragstart") dragged = draft;
  if (event.type === "dragend") dragged = undefined;
  if (event.type === "dragover" && dragged) event.preventDefault();
  if (event.type === "drop" && dragged) moveDraft(dragged, place);
}

function move(offset: number): void {
  moveDraft(current.value, drafts.value.indexOf(current.value) + offset);
}
</script>

<template>
  <nav aria-label="Pack">
    <div class="row head">
      <h2 class="cut">Pack of {{ counted(drafts.length, "level") }}</h2>
      <IconButton
        icon="before"
        label="Move this level earlier"
        :disabled="current === drafts[0]"
        @click="move(-1)"
      />
      <IconButton
        icon="after"
        label="Move this level later"
        :disabled="current === drafts.at(-1)"
        @click="move(1)"
      />
      <IconButton icon="copy" label="Copy this level" @click="duplicate(current)" />
      <IconButton
        icon="trash"
        label="Remove this level"
        @click="removeDrafts([current], `Removed ${current.title}.`)"
      />
      <PackFilter v-if="drafts.length > 6 || filter.words || filter.only" class="filter" />
    </div>
    <ol class="row">
      <li
        v-for="{ draft, place, opens } in listed"
        :key="draft.id"
        :data-chapter="opens"
        draggable="true"
        @dragstart="onDrag($event, draft, place)"
        @dragover="onDrag($event, draft, place)"
        @drop="onDrag($event, draft, place)"
        @dragend="onDrag($event, draft, place)"
      >
        <PackCard :draft :place />
      </li>
      <li>
        <IconButton class="add" icon="plus" label="New level" keys="Shift+N" @click="newLevel" />
      </li>
    </ol>
    <button class="quiet open" title="Shift+C" @click="dialog = { kind: 'pack' }">
      <LineIcon name="curve" />Tune to a curve…
    </button>
    <CurveChart class="curve" :width="280" :height="88" />
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  grid-template: "head open" "cards curve" / minmax(0, 1fr) 280px;
  gap: 0 16px;
  padding: 2px 12px 6px;
}

.head {
  grid-area: head;
  gap: 0;
}

h2 {
  margin-right: 10px;
  font-size: 14px;
}

ol {
  grid-area: cards;
  gap: 4px;
  overflow-x: auto;
}

li[data-chapter] {
  display: flex;
  border-left: 1px solid var(--line);
}

li[data-chapter]::before {
  max-height: 84px;
  overflow: hidden;
  color: var(--dim);
  content: attr(data-chapter);
  font-size: 11px;
  text-overflow: ellipsis;
  white-space: nowrap;
  rotate: 180deg;
  writing-mode: vertical-rl;
}

.filter {
  margin-left: 8px;
}

.add {
  width: 62px;
  height: 62px;
  margin: 2px 8px;
  border: 1.5px dashed var(--accent);
}

.open {
  grid-area: open;
  justify-self: end;
}

.curve {
  grid-area: curve;
}

/* On a low screen, the board needs the height. */
@media (min-width: 1100px) and (max-height: 799px) {
  nav {
    grid-template: "head cards open" / auto minmax(0, 1fr) auto;
    gap: 8px;
    align-items: center;
    padding-block: 4px;
  }

  .curve,
  .filter,
  li[data-chapter]::before {
    display: none;
  }

  .add {
    width: 36px;
    height: 36px;
  }
}

@media (max-width: 719px) {
  nav {
    grid-template: "head" "cards" "curve" "open" / minmax(0, 1fr);
    gap: 8px;
    padding-bottom: 12px;
  }

  .open {
    justify-self: stretch;
    background: var(--raised);
  }
}
</style>
