<!-- Heads the part about one key of the level. Reset takes the key out. -->
<script setup lang="ts">
import type { Key } from "../engine/types.ts";
import { setKey } from "../state/pack.ts";

defineProps<{ name: Key; canReset?: boolean }>();
</script>

<template>
  <div class="row">
    <h3 class="grow">{{ name }}</h3>
    <button
      v-if="canReset"
      class="quiet"
      :aria-label="`Reset the ${name}`"
      @click="setKey(name, null)"
    >
      Reset
    </button>
    <slot />
  </div>
</template>
