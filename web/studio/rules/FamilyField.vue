<script setup lang="ts">
import { computed } from "vue";
import { elements } from "./level.ts";
import NameChoice from "./NameChoice.vue";
import { freeName } from "./names.ts";
import RefusalSpot from "./RefusalSpot.vue";
import { familiesIn } from "./uses.ts";

const { table, name } = defineProps<{ table: "specials" | "pieces"; name: string }>();
const emit = defineEmits<{ set: [family: string | undefined] }>();

const families = computed(() => [
  ...new Set([...familiesIn(elements.value[table]), ...(table === "specials" ? ["line"] : [])]),
]);
</script>

<template>
  <RefusalSpot class="stack">
    <h3>Family</h3>
    <div class="row wrap">
      <NameChoice
        noun="family"
        :value="elements[table][name]?.family"
        :names="families"
        :fresh="freeName([`${name}s`, `${name}_family`])"
        optional
        @set="emit('set', $event)"
      />
    </div>
    <p class="hint">Goals, areas, caps and budgets can name all of a family at once.</p>
  </RefusalSpot>
</template>
