<script setup lang="ts">
import { elements, filter, offTarget, withErrors } from "./filter.ts";
</script>

<template>
  <div class="row filter" role="search">
    <input v-model="filter.words" type="search" placeholder="Search" aria-label="Search the pack" />
    <select v-model="filter.only" aria-label="Show only">
      <option value="">All levels</option>
      <option :value="offTarget">Off target</option>
      <option :value="withErrors">With errors</option>
      <option v-for="name in elements" :key="name" :value="name">With {{ name }}</option>
    </select>
  </div>
</template>

<style scoped>
.filter {
  min-width: 0;
}

input,
select {
  width: 130px;
  min-width: 0;
}
</style>
