<!-- Commits on Enter or on leaving, and then shows what its owner made of the text. -->
<script setup lang="ts">
import { onBeforeUnmount, ref, watchEffect } from "vue";
import { dismiss, type Notice, notices } from "../state/notices.ts";

defineProps<{ value: string }>();
const emit = defineEmits<{ commit: [text: string] }>();
const typed = ref<string>();
/** What the owner had against the last text. */
let errors: Notice[] = [];

/** Gives what was typed, and forgets it, so that it cannot be committed twice. */
function take(): string | undefined {
  const text = typed.value;
  typed.value = undefined;
  return text;
}

function dismissErrors(): void {
  errors.forEach(dismiss);
}

function commit(): void {
  const text = take();
  if (text === undefined) return;
  dismissErrors();
  const older = notices.value;
  emit("commit", text);
  errors = notices.value.filter((notice) => notice.kind && !older.includes(notice));
}

// Leaving the page does not leave the field. Phones send only the second of these events.
watchEffect((onCleanup) => {
  if (typed.value === undefined) return;
  const listening = new AbortController();
  for (const type of ["beforeunload", "pagehide"])
    window.addEventListener(type, commit, { capture: true, signal: listening.signal });
  onCleanup(() => {
    listening.abort();
  });
});

onBeforeUnmount(dismissErrors);
defineExpose({ take });
</script>

<template>
  <input
    :value="typed ?? value"
    :data-typed="typed === undefined ? undefined : true"
    autocomplete="off"
    spellcheck="false"
    @input="typed = ($event.target as HTMLInputElement).value"
    @keydown.enter="commit"
    @keydown.esc="take"
    @blur="commit"
  />
</template>
