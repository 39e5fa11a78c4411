<script setup lang="ts">
import { onBeforeUnmount, onMounted, useId, useTemplateRef } from "vue";
import { dialog } from "../state/dialog.ts";
import IconButton from "./IconButton.vue";
import NoticeList from "./NoticeList.vue";

defineProps<{ title: string; width: number }>();
const element = useTemplateRef<HTMLDialogElement>("element");
const id = useId();

onMounted(() => element.value?.showModal());
// Closing gives the focus back to where it was.
onBeforeUnmount(() => element.value?.close());
</script>

<template>
  <dialog
    ref="element"
    :aria-labelledby="id"
    :style="{ width: `${width}px` }"
    @cancel.prevent="dialog = undefined"
  >
    <div class="row">
      <h2 :id class="grow cut">{{ title }}</h2>
      <IconButton icon="close" label="Close" keys="Escape" @click="dialog = undefined" />
    </div>
    <slot />
    <NoticeList in-dialog />
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 12px);
  max-height: calc(100dvh - 12px);
  padding: 12px 18px 18px;
  border: 1px solid var(--accent);
  border-radius: 16px;
  background: var(--panel);
  box-shadow: 0 24px 80px #000c;
  color: inherit;
}

dialog > .row:first-child {
  margin-bottom: 10px;
}

dialog::backdrop {
  background: #05020fc4;
}
</style>
