<script setup lang="ts">
import { computed } from "vue";
import { describeToken, partsOfGem } from "../board/tokens.ts";
import { brush, isBrush, takeBrush, tools } from "../state/brush.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import LineIcon from "../ui/LineIcon.vue";
import NumberField from "../ui/NumberField.vue";
import { capitalized } from "../ui/words.ts";
import { palette, setFuse } from "./palette.ts";

const keys: Partial<Record<string, string>> = {
  Board: "X",
  Gems: "R G B …",
  "Color slots": "N",
  Specials: "S",
  Blockers: "K",
  "Large pieces": "A",
  Covers: "V",
  Floors: "U",
  "Jelly and locks": "J L",
  Fences: "Q",
  Flow: "F",
  Routes: "T",
};

const taken = computed(() => Object.values(palette.value).flat().find(isBrush));
</script>

<template>
  <div class="stack groups">
    <section v-for="(swatches, group) in palette" :key="group" :aria-label="group">
      <div class="row heading">
        <h3 class="grow">{{ group }}</h3>
        <kbd>{{ keys[group] }}</kbd>
      </div>
      <div class="swatches">
        <button
          v-for="(swatch, index) in swatches"
          :key="index"
          class="icon"
          :aria-label="swatch.label"
          :title="swatch.label"
          :aria-pressed="isBrush(swatch)"
          @click="takeBrush(swatch)"
        >
          <ArtIcon v-if="swatch.art" :name="swatch.art" :size="28" />
          <LineIcon v-if="swatch.icon" :name="swatch.icon" :size="20" />
          <span v-if="swatch.badge" class="badge" aria-hidden="true">{{ swatch.badge }}</span>
        </button>
      </div>
    </section>
    <p class="taken hint" aria-live="polite">
      <b>{{ taken?.label ?? capitalized(describeToken(brush.value)) }}.</b>
      <NumberField
        v-if="partsOfGem(brush.value)?.[1] === ':'"
        label="Moves on the fuse"
        :value="tools.fuse"
        :max="99"
        :digits="2"
        @set="setFuse"
      />
      <template v-else>{{
        " " + (taken?.hint ?? "The right button takes it off. Shift drags a box.")
      }}</template>
    </p>
  </div>
</template>

<style scoped>
.groups {
  gap: 10px;
}

.heading {
  margin-bottom: 4px;
}

kbd {
  color: #9489cb;
  font-size: 10px;
}

.swatches {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(32px, 1fr));
  gap: 3px;
}

button {
  position: relative;
  min-width: 0;
  aspect-ratio: 1;
  color: var(--dim);
  scroll-margin-bottom: 56px;
}

button[aria-pressed="true"] {
  box-shadow: 0 0 0 2px var(--gold);
}

.badge {
  position: absolute;
  right: 0;
  bottom: 0;
  padding: 0 3px;
  border-radius: 6px 0;
  background: var(--well);
  color: var(--text);
  font-size: 10px;
}

/* It stays in sight under a long list of brushes. */
.taken {
  position: sticky;
  bottom: -12px;
  margin-bottom: -12px;
  padding: 6px 0 8px;
  background: var(--panel);
}

b {
  margin-right: 3px;
  color: var(--text);
}

@media (pointer: coarse) {
  .swatches {
    grid-template-columns: repeat(auto-fill, minmax(38px, 1fr));
  }
}

/* One row that scrolls sideways, so that the board stays in sight. */
@media (max-width: 719px) {
  .groups {
    display: flex;
    gap: 14px;
    padding: 2px 2px 6px;
    overflow-x: auto;
  }

  .swatches {
    grid-template: repeat(2, 42px) / none;
    grid-auto-columns: 42px;
    grid-auto-flow: column;
  }

  h3 {
    white-space: nowrap;
  }

  .taken {
    position: static;
    margin: 0;
  }

  kbd,
  .taken:not(:has(input)) {
    display: none;
  }
}
</style>
