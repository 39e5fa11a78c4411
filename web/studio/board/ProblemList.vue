<script setup lang="ts">
import { computed, nextTick } from "vue";
import type { Problem } from "../engine/types.ts";
import { tools } from "../state/brush.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { soughtPlace } from "./json-place.ts";

const problems = computed(() => {
  const { errors, warnings } = current.value.inspection;
  return [
    ...errors.map((problem) => ({ ...problem, kind: "error" })),
    ...warnings.map((problem) => ({ ...problem, kind: "warning" })),
  ];
});

async function showInJson({ line, column }: Problem): Promise<void> {
  settings.json = true;
  await nextTick();
  soughtPlace.value = { line: line ?? 1, column: column ?? 1 };
}
</script>

<template>
  <!-- Its height is fixed, so that the board does not move under a stroke that causes a problem. -->
  <div class="anchor">
    <ul aria-label="Errors and warnings" aria-live="polite">
      <li v-for="(problem, index) in problems" :key="index">
        <button
          :class="problem.kind"
          title="Show it in the JSON"
          @click="showInJson(problem)"
          @pointerenter="tools.lit = problem.cell ? [problem.cell] : []"
          @pointerleave="tools.lit = []"
        >
          <b>{{ problem.kind }} {{ problem.cell ?? (problem.line && `line ${problem.line}`) }}</b>
          {{ problem.message }}
        </button>
      </li>
      <li v-if="problems.length === 0" class="hint">No errors or warnings.</li>
    </ul>
  </div>
</template>

<style scoped>
.anchor {
  height: 46px;
  padding: 0 12px 4px;
  overflow-y: auto;
}

ul {
  display: grid;
  gap: 3px;
  align-content: end;
  min-height: 100%;
}

.hint {
  text-align: center;
}

button {
  display: block;
  width: 100%;
  min-height: 24px;
  padding: 3px 10px;
  border-left: 3px solid var(--mark);
  font:
    12px/1.4 system-ui,
    sans-serif;
  text-align: left;
  white-space: normal;
}

b {
  color: var(--mark);
}

.error {
  --mark: var(--bad);
}

.warning {
  --mark: var(--gold);
}

@media (max-width: 719px) {
  .anchor {
    height: auto;
    max-height: 96px;
  }

  .hint {
    display: none;
  }
}
</style>
