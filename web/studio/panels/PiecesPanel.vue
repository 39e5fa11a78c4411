<script setup lang="ts">
import type { Design } from "../engine/types.ts";
import ElementList from "../rules/ElementList.vue";

defineProps<{ design: Design }>();
</script>

<template>
  <section class="stack">
    <h3>Your own elements</h3>
    <p class="hint">
      Make the power-ups and blockers of your game. Each then serves as a brush and a goal.
    </p>
    <ElementList />
  </section>
</template>
