<!-- The levels that an import would add, or what stands in their way. -->
<script setup lang="ts">
import { computed } from "vue";
import { openTwinOf } from "../io/project.ts";
import BoardThumbnail from "../pack/BoardThumbnail.vue";
import { Draft } from "../state/draft.ts";
import { counted } from "../ui/words.ts";
import type { Imported } from "./types.ts";

const { imported } = defineProps<{ imported: Imported }>();

const mostShown = 60;
const levels = computed(() => imported.levels ?? []);
const cards = computed(() =>
  levels.value.slice(0, mostShown).map(({ path, text }) => {
    const draft = new Draft({ text, file: path, order: 0 });
    draft.glance.value = draft.freshGlance;
    return { draft, twin: openTwinOf(draft) };
  }),
);
const problems = computed(() => imported.errors ?? imported.warnings ?? []);
</script>

<template>
  <div class="stack">
    <h3 v-if="levels.length > 0">{{ counted(levels.length, "level") }}</h3>
    <ul v-if="levels.length > 0" class="cards" aria-label="The levels">
      <li v-for="{ draft, twin } in cards" :key="draft.path" :title="draft.path">
        <BoardThumbnail :draft :size="116" />
        <p class="cut">{{ draft.title }}</p>
        <p v-if="twin" class="hint cut">
          {{ twin.text === draft.text ? "Open already" : `Replaces ${twin.title}` }}
        </p>
      </li>
    </ul>
    <p v-if="levels.length > mostShown" class="hint">Only the first {{ mostShown }} are shown.</p>
    <p v-if="levels.some((level) => level.holds_rulebook)" class="hint">
      A level whose rulebook is not in the pack gets its own copy of it.
    </p>
    <template v-if="problems.length > 0">
      <h3>{{ counted(problems.length, imported.errors ? "error" : "warning") }}</h3>
      <ul class="stack" :class="imported.errors ? 'errors' : 'warnings'">
        <li v-for="(problem, index) in problems" :key="index">
          <p class="place">{{ problem.place ?? problem.file }}</p>
          {{ problem.message }}
        </li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.cards {
  display: grid;
  grid-template-columns: repeat(auto-fill, 116px);
  gap: 10px;
  text-align: center;
}

li {
  overflow-wrap: anywhere;
}

.errors .place {
  color: var(--bad);
}

.warnings .place {
  color: var(--gold);
}
</style>
