<!-- The level's own elements: their list, the form of one, and a board that plays it. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import RuleEffects from "../pack/RuleEffects.vue";
import { current } from "../state/pack.ts";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import BoosterForm from "./BoosterForm.vue";
import CombinationForm from "./CombinationForm.vue";
import CombinationTable from "./CombinationTable.vue";
import ElementHeading from "./ElementHeading.vue";
import ElementList from "./ElementList.vue";
import GalleryView from "./GalleryView.vue";
import { elements } from "./level.ts";
import PieceForm from "./PieceForm.vue";
import { refusal } from "./refusal.ts";
import { selection } from "./selection.ts";
import SpecialForm from "./SpecialForm.vue";
import TrialBoard from "./TrialBoard.vue";

const forms = { specials: SpecialForm, pieces: PieceForm, boosters: BoosterForm };
const pane = useTemplateRef<HTMLElement>("pane");

/** Undo or a removal may have taken away what was chosen. */
const element = computed(() => {
  const view = selection.value;
  return "name" in view && Object.hasOwn(elements.value[view.table], view.name) ? view : undefined;
});
const pair = computed(() => {
  const view = selection.value;
  if (view.table !== "combinations") return undefined;
  const entry = elements.value.combinations[view.index];
  return entry && { ...view, entry };
});
const tried = computed(() => element.value ?? pair.value);

function travel(way: "undo" | "redo"): void {
  refusal.value = undefined;
  current.value[way]();
}

function onKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isTyping = (event.target as Element).matches("[data-typed], [type=search]");
  if (!(event.ctrlKey || event.metaKey) || isTyping || !["z", "y"].includes(key)) return;
  event.preventDefault();
  travel(key === "y" || event.shiftKey ? "redo" : "undo");
}

watch(
  selection,
  (view, before) => {
    if (view.table !== "combinations" || before.table !== view.table) pane.value?.scrollTo(0, 0);
  },
  { flush: "post" },
);

// The control that was used may be gone, and the keyboard must not lose its place.
watch([selection, elements], () => {
  requestAnimationFrame(() => {
    if (!document.activeElement?.matches("dialog :not(:disabled)"))
      pane.value?.focus({ preventScroll: true });
  });
});
</script>

<template>
  <ModalDialog title="Your own elements" :width="1240" @keydown="onKey">
    <fieldset class="panes" :disabled="!current.inspection.editable">
      <nav aria-label="Elements"><ElementList marks-shown /></nav>
      <section
        ref="pane"
        class="form stack sections"
        :class="{ wide: !tried }"
        aria-label="Settings of the element"
        tabindex="-1"
      >
        <template v-if="element">
          <ElementHeading :element />
          <component :is="forms[element.table]" :key="element.name" :name="element.name" />
        </template>
        <template v-else-if="selection.table === 'combinations'">
          <CombinationTable :chosen="selection.index" />
          <CombinationForm v-if="pair" :index="pair.index" :entry="pair.entry" />
        </template>
        <GalleryView v-else-if="selection.table === 'gallery'" />
        <p v-else class="hint">Pick an element from the list, or add one.</p>
      </section>
      <TrialBoard v-if="tried" class="trial" :address="tried" />
    </fieldset>
    <footer class="row wrap">
      <button :disabled="!current.canUndo" @click="travel('undo')">
        <LineIcon name="undo" />Undo
      </button>
      <button :disabled="!current.canRedo" @click="travel('redo')">
        <LineIcon name="redo" />Redo
      </button>
      <RuleEffects class="grow effects" />
      <p class="error" role="status">
        <template v-if="current.inspection.errors[0]">
          The level has an error: {{ current.inspection.errors[0].message }}
        </template>
      </p>
    </footer>
  </ModalDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / 206px minmax(0, 1fr) 320px;
  height: clamp(300px, 100dvh - 235px, 780px);
  border-block: 1px solid var(--line);
}

.panes > * {
  position: relative;
  padding: 12px 14px;
  overflow-y: auto;
}

.panes > nav {
  padding: 12px 12px 12px 2px;
  border-right: 1px solid var(--line);
}

.form {
  outline: none;
}

.wide {
  grid-column: 2 / -1;
}

.panes > .trial {
  padding-right: 2px;
  border-left: 1px solid var(--line);
}

footer {
  align-items: start;
  min-height: 84px;
  padding-top: 10px;
}

.effects {
  flex-basis: 300px;
  margin-left: 8px;
}

.error {
  color: var(--bad);
}

/* Shared by the forms. */
.form :deep(.columns) {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
  gap: 14px 24px;
}

.form :deep(h3 + label) {
  margin-top: 6px;
}

.form :deep(button.small) {
  min-height: 26px;
  padding: 0 6px;
  color: var(--violet);
  font-size: 12.5px;
}

@media (max-width: 1040px) {
  .panes {
    grid-template-columns: 190px minmax(0, 1fr) 250px;
  }
}

@media (max-width: 859px) {
  .panes {
    display: block;
    height: auto;
  }

  .panes > :is(nav, .form, .trial) {
    padding: 12px 2px;
    border-inline: 0;
  }

  .panes > nav {
    max-height: 30dvh;
    border-bottom: 1px solid var(--line);
  }
}
</style>
