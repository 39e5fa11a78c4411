<!-- Lies over the picture of the board: takes the strokes, and marks cells. -->
<script setup lang="ts">
import { computed, toRef, watch } from "vue";
import { heatColor, heatInk, heatOf } from "../difficulty/heat.ts";
import { shownResult } from "../difficulty/shown.ts";
import type { CellFacts, Design, Problem } from "../engine/types.ts";
import { brush, tools } from "../state/brush.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import LineIcon from "../ui/LineIcon.vue";
import { usePainting } from "./painting.ts";
import { describeCell, flows } from "./tokens.ts";

const props = defineProps<{ design: Design }>();
const { cursor, aimed, fenceSide, pending, handlers } = usePainting(toRef(props, "design"));

// What pointed at the cells may have gone with the edit.
watch(
  () => props.design,
  () => (tools.lit = []),
);

function problemsAt(problems: Problem[], { name }: CellFacts): string[] {
  return problems.filter(({ cell }) => cell === name).map(({ message }) => message);
}

const rows = computed(() => {
  const { cells, width, height } = props.design;
  const { errors, warnings } = current.value.inspection;
  const heat = settings.heat && shownResult.value ? heatOf(shownResult.value, props.design) : [];
  const marked = cells.map((facts, index) => {
    const [wrong, doubtful] = [problemsAt(errors, facts), problemsAt(warnings, facts)];
    const problem = wrong.length > 0 ? "error" : doubtful.length > 0 && "warning";
    const messages = [...wrong, ...doubtful].join("\n");
    const label = describeCell(facts) + (problem ? `. ${problem}: ${messages}` : "");
    const share = heat[index] ?? 0;
    // These fill their cells, and hide the jelly under them.
    const buried = facts.jelly > 0 && (facts.fixed || facts.cover !== null);
    return { ...facts, buried, index, problem, messages, label, share, gap: facts.piece === "#" };
  });
  return Array.from({ length: height }, (_, row) => marked.slice(row * width, (row + 1) * width));
});
</script>

<template>
  <div
    class="grid"
    role="grid"
    tabindex="0"
    aria-label="Board. Arrow keys move, and Space paints."
    :aria-activedescendant="`cell-${cursor}`"
    v-on="handlers"
  >
    <div v-for="(cells, row) in rows" :key="row" role="row">
      <div
        v-for="cell in cells"
        :id="`cell-${cell.index}`"
        :key="cell.index"
        role="gridcell"
        :aria-label="cell.label"
        :title="cell.messages || undefined"
        :class="[
          cell.problem,
          {
            gap: cell.gap,
            aimed: aimed.includes(cell.index),
            cursor: cursor === cell.index,
            lit: pending === cell.index || tools.lit.includes(cell.name),
          },
        ]"
      >
        <span
          v-if="cell.share > 0"
          class="heat"
          :style="{ background: heatColor(cell.share), color: heatInk(cell.share) }"
          aria-hidden="true"
        >
          {{ Math.round(100 * cell.share) }}
        </span>
        <span v-if="cell.buried" class="badge jelly" aria-hidden="true">{{ cell.jelly }}</span>
        <template v-if="!cell.gap">
          <span v-if="fenceSide && cursor === cell.index" class="fence" :class="flows[fenceSide]" />
          <LineIcon v-if="brush.layer === 'flow'" class="arrow" :name="flows[cell.flow]" />
          <span v-if="brush.layer === 'spawner' && cell.spawner !== null" class="badge">{{
            cell.spawner + 1
          }}</span>
          <span v-if="brush.layer === 'exit' && cell.exit" class="badge exit"
            ><LineIcon :name="flows[cell.flow]"
          /></span>
        </template>
      </div>
    </div>
  </div>
</template>

<style scoped>
.grid {
  position: relative;
  outline: none;
  cursor: crosshair;
  touch-action: none;
  user-select: none;
}

[role="row"] {
  display: flex;
}

[role="gridcell"] {
  display: grid;
  place-items: center;
  width: var(--cell);
  height: var(--cell);
  border-radius: 16%;
  font: 700 calc(var(--cell) * 0.32) var(--display);
}

[role="gridcell"]:is(.error, .warning, :has(*)) {
  position: relative;
}

[role="gridcell"] > * {
  position: absolute;
}

.gap::before {
  width: 4px;
  height: 4px;
  border-radius: 50%;
  background: #5a4aa8;
  content: "";
}

.grid:focus-visible .aimed {
  box-shadow: inset 0 0 0 2px #8cf0ff66;
}

.grid:focus-visible .cursor,
.lit {
  box-shadow: inset 0 0 0 3px var(--focus);
}

@media (hover: hover) {
  .grid:hover .aimed {
    background: #fff2;
    box-shadow: inset 0 0 0 2px #fff5;
  }

  .grid:hover .cursor {
    box-shadow: inset 0 0 0 2px #fff;
  }
}

/* Where the fence would stand. */
.fence {
  inset: -2px;
  border: 0 solid var(--gold);
}

.grid:not(:hover, :focus-visible) .fence {
  display: none;
}

.fence.up {
  border-top-width: 4px;
}
.fence.down {
  border-bottom-width: 4px;
}
.fence.left {
  border-left-width: 4px;
}
.fence.right {
  border-right-width: 4px;
}

.error,
.warning {
  outline: 3px solid var(--mark);
  outline-offset: -3px;
}

.error {
  --mark: #ff5468;
}

.warning {
  --mark: var(--gold);
  outline-style: dashed;
  outline-width: 2px;
}

.error::after,
.warning::after {
  position: absolute;
  top: 0;
  right: 0;
  width: 15px;
  border-radius: 0 6px;
  background: var(--mark);
  color: var(--ink);
  font: 700 12px/15px var(--display);
  text-align: center;
  content: "!";
}

.warning::after {
  content: "?";
}

.heat {
  display: grid;
  inset: 16%;
  place-items: center;
  border-radius: 24%;
  box-shadow: 0 0 0 2px var(--well);
}

/* In a corner, so that the piece stays in sight. */
.arrow,
.badge {
  bottom: 3%;
  left: 3%;
  width: 42%;
  height: 42%;
}

.arrow {
  border-radius: 50%;
  background: #0c0820cc;
  color: var(--focus);
}

.badge {
  display: grid;
  place-items: center;
  border-radius: 50%;
  background: var(--gold);
  box-shadow: 0 0 0 2px var(--well);
  color: var(--ink);
  font-size: 0.85em;
}

.jelly {
  right: 3%;
  left: auto;
  background: #ff8fd6;
}

.exit svg {
  width: 80%;
  height: 80%;
}

.exit {
  background: var(--good);
}
</style>
