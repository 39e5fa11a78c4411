<script setup lang="ts">
import { computed } from "vue";
import { dismiss, type Notice, notices } from "../state/notices.ts";
import IconButton from "./IconButton.vue";

const { inDialog } = defineProps<{ inDialog?: boolean }>();
/** Those from before a dialog opened wait behind it. */
const older = inDialog ? notices.value : [];
const shown = computed(() => notices.value.filter((notice) => !older.includes(notice)));

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <section
    class="notices"
    :class="{ floating: !inDialog }"
    aria-label="Messages"
    aria-live="polite"
  >
    <div v-for="notice in shown" :key="notice.text" class="notice row wrap" :class="notice.kind">
      <p class="grow" :role="notice.kind && 'alert'">{{ notice.text }}</p>
      <input
        v-if="notice.link"
        :value="notice.link"
        readonly
        aria-label="Link"
        @focus="($event.target as HTMLInputElement).select()"
      />
      <button v-if="notice.action" class="action" @click="act(notice)">
        {{ notice.action.label }}
      </button>
      <IconButton icon="close" label="Dismiss" @click="dismiss(notice)" />
    </div>
  </section>
</template>

<style scoped>
.notices {
  position: sticky;
  bottom: 0;
  display: grid;
  max-height: 45vh;
  overflow-y: auto;
}

.floating {
  position: fixed;
  z-index: 8;
  right: 8px;
  bottom: 8px;
  width: 312px;
}

.floating .action {
  flex-basis: calc(100% - 8px);
  order: 1;
}

.action {
  background: var(--accent);
}

.notice {
  margin-top: 6px;
  padding: 6px 4px 6px 12px;
  border: 1px solid var(--good);
  border-radius: 12px;
  background: #1b1442;
  overflow-wrap: anywhere;
}

.error {
  border-color: var(--bad);
}

@media (max-width: 719px) {
  .floating {
    width: calc(100vw - 16px);
  }
}
</style>
