<!-- How strokes are laid, and what the board shows. -->
<script setup lang="ts">
import { tools } from "../state/brush.ts";
import { settings } from "../state/settings.ts";
import IconButton from "../ui/IconButton.vue";
import LineIcon from "../ui/LineIcon.vue";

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

@media (max-width: 1239px) {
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
