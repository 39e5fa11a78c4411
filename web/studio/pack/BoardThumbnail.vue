<script lang="ts">
// A pack may have hundreds of levels, and only those in sight are drawn.
const onSight = new WeakMap<Element, (isSeen: boolean) => void>();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) onSight.get(target)?.(isIntersecting);
});
</script>

<script setup lang="ts">
import {
  onBeforeUnmount,
  onMounted,
  onWatcherCleanup,
  shallowRef,
  useTemplateRef,
  watch,
} from "vue";
import { boardDrawings } from "../engine/calls.ts";
import type { Draft } from "../state/draft.ts";
import ArtCanvas from "../ui/ArtCanvas.vue";

const { draft } = defineProps<{ draft: Draft; size: number }>();
const canvas = useTemplateRef<{ $el: Element }>("canvas");
const isSeen = shallowRef(false);

onMounted(() => {
  if (!canvas.value) return;
  onSight.set(canvas.value.$el, (seen) => (isSeen.value = seen));
  observer.observe(canvas.value.$el);
});
onBeforeUnmount(() => {
  if (canvas.value) observer.unobserve(canvas.value.$el);
});

/** It follows the draft after a pause, to leave the frames of a stroke or a scroll alone. */
const settled = shallowRef<{ text: string; width: number; height: number }>();
watch([() => draft.glance.value, isSeen], ([glance]) => {
  if (!isSeen.value || !glance || glance.played === settled.value?.text) return;
  const settle = (): void => {
    const { played, width, height } = glance;
    const shown = played === null ? draft.shown : { text: played, design: { width, height } };
    if (shown)
      settled.value = { text: shown.text, width: shown.design.width, height: shown.design.height };
  };
  const timer = setTimeout(settle, settled.value ? 200 : 40);
  onWatcherCleanup(() => {
    clearTimeout(timer);
  });
});

function draw(side: number): Uint8Array<ArrayBuffer> | undefined {
  if (!settled.value) return undefined;
  const { text, width, height } = settled.value;
  const cell = Math.floor((side - 6) / Math.max(width, height));
  const [left, top] = [(side - cell * width) >> 1, (side - cell * height) >> 1];
  return boardDrawings({ text, cell, left, top, deal: false });
}
</script>

<template>
  <ArtCanvas ref="canvas" :size :draw />
</template>
