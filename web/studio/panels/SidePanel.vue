<script setup lang="ts">
import { ref } from "vue";
import { current } from "../state/pack.ts";
import LevelPanel from "./LevelPanel.vue";
import PaintPanel from "./PaintPanel.vue";
import PiecesPanel from "./PiecesPanel.vue";
import RoutesPanel from "./RoutesPanel.vue";
import RulesPanel from "./RulesPanel.vue";

const forms = { Level: LevelPanel, Rules: RulesPanel, Routes: RoutesPanel, Pieces: PiecesPanel };
const tabs = ["Paint", "Level", "Rules", "Routes", "Pieces"] as const;
const open = ref<(typeof tabs)[number]>("Paint");

function step(by: number): void {
  open.value = tabs.at((tabs.indexOf(open.value) + by) % tabs.length) ?? "Paint";
  document.getElementById(`tab-${open.value}`)?.focus();
}
</script>

<template>
  <aside aria-label="Brushes and settings">
    <h2 class="unseen">Brushes and settings</h2>
    <div role="tablist" class="row" @keydown.left="step(-1)" @keydown.right="step(1)">
      <button
        v-for="tab in tabs"
        :id="`tab-${tab}`"
        :key="tab"
        class="quiet"
        role="tab"
        :aria-selected="open === tab"
        :tabindex="open === tab ? 0 : -1"
        @click="open = tab"
      >
        {{ tab }}
      </button>
    </div>
    <div role="tabpanel" :aria-labelledby="`tab-${open}`">
      <PaintPanel v-if="open === 'Paint'" />
      <fieldset v-else-if="current.shown && current.inspection.editable" :key="current.id">
        <component :is="forms[open]" :design="current.shown.design" />
      </fieldset>
      <p v-else class="hint">Mend the JSON to change these.</p>
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
}

[role="tablist"] {
  gap: 0;
  padding: 0 6px;
  border-bottom: 1px solid var(--line);
}

[role="tab"] {
  flex: auto;
  height: 40px;
  padding: 0;
  border-radius: 0;
  outline-offset: -2px;
}

button[aria-selected="true"] {
  box-shadow: inset 0 -2px var(--gold);
  color: var(--text);
}

[role="tabpanel"] {
  padding: 12px;
  overflow-y: auto;
}
</style>
