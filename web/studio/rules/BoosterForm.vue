<script setup lang="ts">
import { setTables } from "./edits.ts";
import EffectSection from "./EffectSection.vue";
import { elements } from "./level.ts";

defineProps<{ name: string }>();
</script>

<template>
  <EffectSection
    when="When it is used on a cell"
    :effects="elements.boosters[name]"
    @set="setTables({ boosters: { ...elements.boosters, [name]: $event } })"
  />
  <p class="hint">
    A booster costs no move. Its areas are seen from the cell that the player picks.
  </p>
</template>
