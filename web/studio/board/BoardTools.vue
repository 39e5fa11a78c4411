<!-- How strokes are laid, and what the board shows. -->
<script setup lang="ts">
import { shownResult } from "../difficulty/shown.ts";
import { tools } from "../state/brush.ts";
import { settings } from "../state/settings.ts";
import IconButton from "../ui/IconButton.vue";
import LineIcon from "../ui/LineIcon.vue";
import { percent } from "../ui/words.ts";

const shapes = [
  ["free", "Freehand"],
  ["box", "Box"],
  ["fill", "Fill"],
] as const;

const views = [
  ["deal", "deal", "Sample deal", "D"],
  ["heat", "heat", "Heat map", "H"],
  ["json", "code", "JSON", "Shift+J"],
] as const;
</script>

<template>
  <div class="row wrap bar">
    <div class="row group" role="group" aria-label="Shape of a stroke">
      <IconButton
        v-for="([shape, label], index) in shapes"
        :key="shape"
        :icon="shape"
        :label
        :keys="String(index + 1)"
        :aria-pressed="tools.shape === shape"
        @click="tools.shape = shape"
      />
      <IconButton
        icon="erase"
        label="Take the brush's layer off"
        keys="right button"
        :aria-pressed="tools.erase"
        @click="tools.erase = !tools.erase"
      />
    </div>
    <div class="row group" role="group" aria-label="Mirroring">
      <span class="label hint">Mirror</span>
      <IconButton
        icon="mirrorColumns"
        label="Mirror left and right"
        keys="M"
        :aria-pressed="tools.mirrorColumns"
        @click="tools.mirrorColumns = !tools.mirrorColumns"
      />
      <IconButton
        icon="mirrorRows"
        label="Mirror top and bottom"
        keys="Shift+M"
        :aria-pressed="tools.mirrorRows"
        @click="tools.mirrorRows = !tools.mirrorRows"
      />
    </div>
    <span class="grow" />
    <div class="row group" role="group" aria-label="Views">
      <button
        v-for="[view, icon, label, keys] in views"
        :key="view"
        class="quiet"
        :title="`${label} (${keys})`"
        :aria-label="label"
        :aria-pressed="settings[view]"
        @click="settings[view] = !settings[view]"
      >
        <LineIcon :name="icon" /><span class="label">{{ label }}</span>
      </button>
    </div>
    <a v-if="shownResult?.goals.length" class="glance" href="#difficulty">
      {{ percent(shownResult.win_rate) }} <small>{{ shownResult.bot }} wins</small>
    </a>
  </div>
</template>

<style scoped>
.bar {
  padding: 6px 12px;
  border-top: 1px solid var(--line);
}

.group {
  gap: 2px;
  padding: 2px;
  border-radius: 10px;
  background: var(--panel);
}

.hint {
  padding: 0 4px 0 8px;
}

/* Where the difficulty is out of sight. */
.glance {
  position: fixed;
  z-index: 5;
  right: 10px;
  bottom: 10px;
  display: none;
  padding: 6px 14px;
  border: 1px solid var(--gold);
  border-radius: 20px;
  background: var(--well);
  color: var(--gold);
  font: 700 18px var(--display);
  text-decoration: none;
}

small {
  color: var(--dim);
  font-size: 12px;
}

@media (max-width: 1099px), (max-height: 559px) {
  .glance {
    display: block;
  }

  .label {
    display: none;
  }
}

@media (max-width: 719px) {
  .bar {
    gap: 3px;
    padding: 4px 6px;
  }

  .group {
    gap: 0;
  }

  .group button {
    min-width: 36px;
    padding: 0;
  }
}
</style>
