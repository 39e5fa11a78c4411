<!-- The level's own elements by kind, with a button that adds one of each. -->
<script setup lang="ts">
import { computed } from "vue";
import IconButton from "../ui/IconButton.vue";
import LineIcon from "../ui/LineIcon.vue";
import { spoken } from "../ui/words.ts";
import { addBooster, addPiece, addSpecial } from "./additions.ts";
import ElementIcon from "./ElementIcon.vue";
import { elements } from "./level.ts";
import RefusalSpot from "./RefusalSpot.vue";
import { isShown, selection, show } from "./selection.ts";
import type { NamedElement, NamedTable, PieceKind } from "./types.ts";

/** In the dialog, the list marks what is shown. */
const { marksShown } = defineProps<{ marksShown?: boolean }>();

interface Section {
  title: string;
  noun: string;
  members: NamedElement[];
  add: () => void;
}

const membersOf = (table: NamedTable): NamedElement[] =>
  Object.keys(elements.value[table]).map((name) => ({ table, name }));

const piecesOf = (kind: PieceKind): Pick<Section, "members" | "add"> => ({
  members: membersOf("pieces").filter(
    ({ name }) => (elements.value.pieces[name]?.kind ?? "piece") === kind,
  ),
  add: () => {
    addPiece(kind);
  },
});

const sections = computed<Section[]>(() => [
  { title: "Specials", noun: "special", members: membersOf("specials"), add: addSpecial },
  { title: "Blockers", noun: "blocker", ...piecesOf("piece") },
  { title: "Covers", noun: "cover", ...piecesOf("cover") },
  { title: "Floors", noun: "floor", ...piecesOf("floor") },
  { title: "Boosters", noun: "booster", members: membersOf("boosters"), add: addBooster },
]);

const isAt = (table: string): boolean => marksShown && selection.value.table === table;
</script>

<template>
  <div class="stack list">
    <button :aria-current="isAt('gallery')" @click="show({ table: 'gallery' })">
      <LineIcon name="spark" />Start from the gallery
    </button>
    <button :aria-current="isAt('combinations')" @click="show({ table: 'combinations', index: 0 })">
      <LineIcon name="link" />Combinations
      <span class="hint count">{{ elements.combinations.length || "" }}</span>
    </button>
    <RefusalSpot v-for="{ title, noun, members, add } in sections" :key="title">
      <div class="row">
        <h3 class="grow">{{ title }}</h3>
        <IconButton icon="plus" :label="`New ${noun}`" @click="add" />
      </div>
      <ul v-if="members.length > 0" :aria-label="title">
        <li v-for="element in members" :key="element.name">
          <button
            class="quiet"
            :aria-current="marksShown && isShown(element)"
            @click="show(element)"
          >
            <ElementIcon :element :size="24" /><span class="cut">{{ spoken(element.name) }}</span>
          </button>
        </li>
      </ul>
    </RefusalSpot>
  </div>
</template>

<style scoped>
.list {
  gap: 6px;
}

.list > button,
li button {
  gap: 8px;
  justify-content: start;
  width: 100%;
  min-height: 32px;
}

li button.quiet {
  padding: 0 6px;
  color: var(--text);
}

.list button[aria-current="true"] {
  background: var(--accent);
  color: #fff;
}

.count {
  margin-left: auto;
  color: inherit;
}
</style>
