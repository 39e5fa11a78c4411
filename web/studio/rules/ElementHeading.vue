<!-- An element's picture and name, and the button that removes it. -->
<script setup lang="ts">
import { isBrush, takeBrush } from "../state/brush.ts";
import IconButton from "../ui/IconButton.vue";
import TextField from "../ui/TextField.vue";
import { renameElement } from "./edits.ts";
import ElementIcon from "./ElementIcon.vue";
import RefusalSpot from "./RefusalSpot.vue";
import { removeElement } from "./removals.ts";
import { show } from "./selection.ts";
import type { NamedElement } from "./types.ts";

const { element } = defineProps<{ element: NamedElement }>();
const nouns = { specials: "special", pieces: "piece", boosters: "booster" };

function rename(typed: string): void {
  const { table, name: old } = element;
  const name = typed.trim().toLowerCase().replace(/\s+/g, "_");
  if (name === old || !renameElement(element.table, old, name)) return;
  if (isBrush({ layer: "piece", value: old })) takeBrush({ layer: "piece", value: name });
  show({ table, name });
}
</script>

<template>
  <RefusalSpot class="row wrap">
    <ElementIcon :element :size="40" />
    <TextField
      class="grow name"
      :aria-label="`Name of the ${nouns[element.table]}`"
      autocapitalize="off"
      :value="element.name"
      @commit="rename"
    />
    <IconButton
      icon="trash"
      :label="`Remove the ${nouns[element.table]}`"
      @click="removeElement(element)"
    />
  </RefusalSpot>
</template>

<style scoped>
.row > input.name {
  height: 36px;
  font: 700 17px var(--display);
}
</style>
