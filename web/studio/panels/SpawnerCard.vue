<script setup lang="ts">
import { computed } from "vue";
import { spawnersOf } from "../board/things.ts";
import { colorLetters, tokenOf } from "../board/tokens.ts";
import type { Design } from "../engine/types.ts";
import { predefinedSpecials } from "../rules/names.ts";
import { tools } from "../state/brush.ts";
import { setKey } from "../state/pack.ts";
import IconButton from "../ui/IconButton.vue";
import TextField from "../ui/TextField.vue";
import BrushButton from "./BrushButton.vue";
import CountTable from "./CountTable.vue";

const { design, entry } = defineProps<{ design: Design; entry: number }>();

const all = computed(() => design.keys.spawners ?? [{}]);
const spawner = computed(() => spawnersOf(design)[entry] ?? {});
const cells = computed(() =>
  design.cells.filter((cell) => cell.spawner === entry).map(({ name }) => name),
);
const brush = computed(() => ({ layer: "spawner" as const, value: String(entry) }));
const loose = computed(() =>
  design.blockers.filter((blocker) => blocker.loose).map(({ name }) => name),
);
const tokens = computed(() => [
  ".",
  ...loose.value,
  ...[".-", ".|", ".*", ".^", "@", `.:${tools.fuse}`],
  ...design.specials.map((special) => tokenOf(special)),
  ...colorLetters,
]);

const ownNames = computed(() => design.specials.map(({ name }) => name));

function set(change: object): void {
  setKey("spawners", all.value.with(entry, { ...spawner.value, ...change }));
}

/** A first weight joins the random gems that the spawner gave, rather than replace them. */
function setWeights(weights: object): void {
  set({ weights: spawner.value.weights ? weights : { ".": 10, ...weights } });
}
</script>

<template>
  <div
    class="card stack"
    role="group"
    :aria-label="`Spawner ${entry + 1}`"
    @pointerenter="tools.lit = cells"
    @pointerleave="tools.lit = []"
  >
    <div class="row">
      <b class="number">{{ entry + 1 }}</b>
      <span class="grow">{{ spawner.cells?.join(" ") ?? "The start of each lane" }}</span>
      <BrushButton :brush label="Paint its cells" />
      <IconButton
        icon="trash"
        label="Remove the spawner"
        @click="setKey('spawners', all.toSpliced(entry, 1))"
      />
    </div>
    <label class="field">
      First
      <TextField
        class="grow"
        :value="spawner.queue ?? ''"
        placeholder="tokens, as in r g* acorn"
        @commit="set({ queue: $event.trim() || null })"
      />
    </label>
    <p class="hint">Then {{ spawner.weights ? "by weight:" : "random gems." }}</p>
    <CountTable
      noun="weight"
      :counts="spawner.weights ?? {}"
      :choices="tokens"
      :min="1"
      @set="setWeights"
    />
    <template v-if="spawner.weights ?? spawner.caps">
      <p v-if="spawner.caps" class="hint">But no more while the board holds:</p>
      <CountTable
        noun="cap"
        :counts="spawner.caps ?? {}"
        :choices="[...loose, ...predefinedSpecials, 'fuse', ...ownNames]"
        :min="0"
        @set="set({ caps: $event })"
      />
    </template>
  </div>
</template>

<style scoped>
.number {
  min-width: 20px;
  border-radius: 10px;
  background: var(--gold);
  color: var(--ink);
  line-height: 20px;
  text-align: center;
}
</style>
