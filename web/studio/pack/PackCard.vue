<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from "vue";
import type { Draft } from "../state/draft.ts";
import { current } from "../state/pack.ts";
import BoardThumbnail from "./BoardThumbnail.vue";
import { listedTitle } from "./filter.ts";
import { offTargetWords, rateText } from "./rates.ts";

const { draft, place } = defineProps<{ draft: Draft; place: number }>();
const button = useTemplateRef<HTMLElement>("button");

// Sideways only: on a phone the page must not jump to the strip.
watchPostEffect(() => {
  const strip = button.value?.closest("ol");
  if (current.value !== draft || !strip || !button.value) return;
  const [card, view] = [button.value.getBoundingClientRect(), strip.getBoundingClientRect()];
  strip.scrollLeft += Math.min(card.left - view.left, 0) + Math.max(card.right - view.right, 0);
});
</script>

<template>
  <button
    ref="button"
    class="quiet"
    :aria-current="current === draft"
    :title="listedTitle(draft)"
    @click="current = draft"
  >
    <BoardThumbnail :draft :size="62" />
    <span class="cut">{{ place + 1 }}. {{ listedTitle(draft) }}</span>
    <b :class="{ error: draft.glance.value?.played === null || offTargetWords(draft) }">
      {{ rateText(draft)
      }}<template v-if="offTargetWords(draft)"
        ><span aria-hidden="true">{{ offTargetWords(draft) === "too hard" ? "↓" : "↑" }}</span
        ><span class="unseen">, {{ offTargetWords(draft) }}</span></template
      >
    </b>
  </button>
</template>

<style scoped>
button {
  position: relative;
  flex-direction: column;
  gap: 2px;
  width: 96px;
  padding: 6px 4px 3px;
  outline-offset: -2px;
  font-size: 11.5px;
}

button[aria-current="true"] {
  background: var(--raised);
  box-shadow: inset 0 0 0 1.5px var(--gold);
  color: var(--text);
}

.cut {
  max-width: 100%;
}

b {
  position: absolute;
  right: 4px;
  bottom: 21px;
  padding: 0 5px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--well);
  color: var(--gold);
}

.error {
  color: var(--bad);
}

@media (min-width: 1100px) and (max-height: 799px) {
  button {
    flex-direction: row;
    gap: 5px;
    width: auto;
    max-width: 170px;
    padding: 3px 6px;
  }

  button canvas {
    max-width: 32px;
    max-height: 32px;
  }

  b {
    position: static;
  }
}
</style>
