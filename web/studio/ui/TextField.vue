<!-- Commits on Enter or on leaving, and then shows what its owner made of the text. -->
<script setup lang="ts">
import { nextTick, ref } from "vue";

defineProps<{ value: string }>();
const emit = defineEmits<{ commit: [text: string] }>();
const typed = ref<string>();

function commit(): void {
  const text = typed.value;
  if (text === undefined) return;
  emit("commit", text);
  void nextTick(() => (typed.value = undefined));
}
</script>

<template>
  <input
    :value="typed ?? value"
    :data-typed="typed === undefined ? undefined : true"
    autocomplete="off"
    spellcheck="false"
    @input="typed = ($event.target as HTMLInputElement).value"
    @keydown.enter="commit"
    @keydown.esc="typed = undefined"
    @blur="commit"
  />
</template>
