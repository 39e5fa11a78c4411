<!-- Says under its controls why a change from one of them was refused. The innermost spot does. -->
<script setup lang="ts">
import { useTemplateRef, watch } from "vue";
import { refusal, touch } from "./refusal.ts";

const spot = Symbol();
const message = useTemplateRef<HTMLElement>("message");

function onUse(): void {
  touch(spot);
}

watch(message, (shown) => shown?.scrollIntoView({ block: "nearest" }));
</script>

<template>
  <div
    @click.capture="onUse"
    @pointerup.capture="onUse"
    @change.capture="onUse"
    @keydown.capture="onUse"
    @blur.capture="onUse"
  >
    <slot />
    <p v-if="refusal?.spot === spot" ref="message" class="refusal" role="alert">
      Not changed. {{ refusal.reason }}
    </p>
  </div>
</template>

<style scoped>
.refusal {
  flex-basis: 100%;
  padding: 5px 9px;
  border-left: 3px solid var(--bad);
  border-radius: 4px;
  background: #ff8a971f;
  overflow-wrap: anywhere;
}
</style>
