<script setup lang="ts">
import { ref, watchEffect } from "vue";
import BoardEditor from "./board/BoardEditor.vue";
import BoardTools from "./board/BoardTools.vue";
import JsonPane from "./board/JsonPane.vue";
import LevelBar from "./board/LevelBar.vue";
import ProblemList from "./board/ProblemList.vue";
import CurrentDialog from "./dialogs/CurrentDialog.vue";
import DifficultyPanel from "./difficulty/DifficultyPanel.vue";
import { openDropped } from "./io/choose.ts";
import PackStrip from "./pack/PackStrip.vue";
import SidePanel from "./panels/SidePanel.vue";
import { dialog } from "./state/dialog.ts";
import { current } from "./state/pack.ts";
import { settings } from "./state/settings.ts";
import TopBar from "./TopBar.vue";
import NoticeList from "./ui/NoticeList.vue";

const dropping = ref(false);

function onDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  dropping.value = event.type === "dragover" || event.relatedTarget !== null;
  if (event.type !== "drop") return;
  dropping.value = false;
  void openDropped(event.dataTransfer);
}

watchEffect(() => (document.title = `${current.value.title} · Tercet Studio`));
</script>

<template>
  <div class="studio" @dragover="onDrag" @dragleave="onDrag" @drop="onDrag">
    <TopBar class="top" />
    <main :class="{ split: settings.json }">
      <LevelBar class="bar" />
      <BoardEditor class="editor" />
      <JsonPane v-if="settings.json" class="json" />
      <ProblemList class="problems" />
      <BoardTools class="tools" />
    </main>
    <SidePanel class="side" />
    <div class="right">
      <DifficultyPanel class="difficulty" />
      <NoticeList v-if="!dialog" class="notices" />
    </div>
    <PackStrip class="pack" />
    <CurrentDialog />
    <p v-if="dropping" class="drop">Drop levels, sheets, maps, a folder, a zip file or a replay</p>
  </div>
</template>

<style scoped>
.studio {
  display: grid;
  grid-template:
    "top top top" auto
    "side main difficulty" minmax(0, 1fr)
    "pack pack difficulty" auto
    / 272px minmax(0, 1fr) 328px;
  gap: 1px;
  height: 100dvh;
  background: var(--line);
}

.studio > :is(.top, .side, .pack),
.difficulty {
  contain: layout paint;
  background: var(--panel);
}

.top {
  grid-area: top;
}
.side {
  grid-area: side;
}
/* Notices take room from the panel above them, so that they cover nothing. */
.right {
  display: grid;
  grid-area: difficulty;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
}
.notices {
  background: var(--page);
}
.pack {
  grid-area: pack;
}

main {
  display: grid;
  grid-area: main;
  grid-template:
    "bar bar" auto
    "editor json" minmax(0, 1fr)
    "problems json" auto
    "tools tools" auto
    / minmax(0, 1fr) 0;
  background: radial-gradient(ellipse at 40% 45%, #251a5c, var(--page) 85%);
}

main.split {
  grid-template-columns: minmax(0, 1fr) clamp(260px, 37%, 560px);
}

.bar {
  grid-area: bar;
}
.editor {
  grid-area: editor;
}
.json {
  grid-area: json;
}
.problems {
  grid-area: problems;
}
.tools {
  grid-area: tools;
}

.drop {
  position: fixed;
  z-index: 9;
  display: grid;
  inset: 12px;
  place-content: center;
  border: 3px dashed var(--gold);
  border-radius: 20px;
  background: #0e0a24dd;
  font: 700 24px var(--display);
  pointer-events: none;
}

@media (max-width: 1099px), (max-height: 559px) {
  .studio {
    grid-template:
      "top top" auto
      "side main" clamp(400px, 100dvh - 60px, 720px)
      "pack pack" auto
      "difficulty difficulty" auto
      / 272px minmax(0, 1fr);
    height: auto;
  }

  /* Here the page scrolls, and gets room at its end to scroll clear of them. */
  .notices {
    position: fixed;
    z-index: 8;
    right: 0;
    bottom: 0;
    width: min(100vw, 400px);
    background: none;
  }

  .right:has(.notice) {
    padding-bottom: 46vh;
  }
}

@media (max-width: 719px) {
  .studio {
    grid-template: "top" "main" "side" "difficulty" "pack" / minmax(0, 1fr);
  }

  main,
  main.split {
    grid-template: "bar" "editor" min(100vw, 60vh) "tools" "problems" "json" / minmax(0, 1fr);
  }

  .json {
    height: 300px;
  }
}
</style>
