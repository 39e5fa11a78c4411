<script setup lang="ts">
import { computed, useTemplateRef, watch } from "vue";
import { dismiss, isOffer, type Notice, notices } from "../state/notices.ts";
import IconButton from "./IconButton.vue";

const { inDialog } = defineProps<{ inDialog?: boolean }>();
/** Those from before a dialog opened wait behind it. */
const older = inDialog ? notices.value : [];
const shown = computed(() => notices.value.filter((notice) => !older.includes(notice)));
/** Each scrolls by itself, so that no number of errors hides a way back. */
const lists = computed(() => [
  shown.value.filter((notice) => !isOffer(notice)),
  shown.value.filter(isOffer),
]);
const section = useTemplateRef<HTMLElement>("section");

watch(
  () => shown.value[0]?.id,
  () => {
    for (const list of Array.from(section.value?.children ?? [])) list.scrollTop = 0;
  },
  { flush: "post" },
);

function act(notice: Notice): void {
  dismiss(notice);
  notice.action?.run();
}
</script>

<template>
  <section
    ref="section"
    :class="inDialog ? 'in-dialog' : 'in-page'"
    aria-label="Messages"
    aria-live="polite"
  >
    <div v-for="(list, index) in lists" :key="index" class="list">
      <div v-for="notice in list" :key="notice.id" class="notice row wrap" :class="notice.kind">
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
    </div>
  </section>
</template>

<style scoped>
.in-dialog {
  position: sticky;
  bottom: 0;
}

.list {
  max-height: 26vh;
  overflow-y: auto;
}

.list:first-child {
  max-height: 20vh;
}

.in-page .notice {
  margin: 6px;
}

.notice p {
  flex-basis: 140px;
}

.in-page .error .action {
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
</style>
