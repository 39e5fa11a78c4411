<script setup lang="ts">
import { dismiss, type Notice, notices } from "../state/notices.ts";
import IconButton from "./IconButton.vue";

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <section class="notices" aria-label="Messages" aria-live="polite">
    <div v-for="notice in notices" :key="notice.text" class="notice row" :class="notice.kind">
      <p class="grow" :role="notice.kind && 'alert'">{{ notice.text }}</p>
      <input
        v-if="notice.link"
        :value="notice.link"
        readonly
        aria-label="Link"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <button v-if="notice.action" @click="act(notice)">{{ notice.action.label }}</button>
      <IconButton icon="close" label="Dismiss" @click="dismiss(notice)" />
    </div>
  </section>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 8;
  bottom: 14px;
  left: 50%;
  display: grid;
  gap: 6px;
  width: max-content;
  max-width: min(620px, 100vw - 16px);
  max-height: 45vh;
  overflow-y: auto;
  translate: -50%;
}

.notice {
  padding: 6px 6px 6px 14px;
  border: 1px solid var(--good);
  border-radius: 12px;
  background: #1b1442;
  overflow-wrap: anywhere;
}

.error {
  border-color: var(--bad);
}
</style>
