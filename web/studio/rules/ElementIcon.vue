<script setup lang="ts">
import ArtIcon from "../ui/ArtIcon.vue";
import LineIcon from "../ui/LineIcon.vue";
import type { NamedElement } from "./types.ts";

defineProps<{ element: NamedElement; size: number }>();
</script>

<template>
  <LineIcon v-if="element.table === 'boosters'" name="target" :size />
  <ArtIcon v-else :name="element.name" :size />
</template>
