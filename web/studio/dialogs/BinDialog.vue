<script setup lang="ts">
import { computed, ref } from "vue";
import { bin, type Binned, readBin, takeFromBin } from "../state/bin.ts";
import { Draft } from "../state/draft.ts";
import { admit, current } from "../state/pack.ts";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import { counted } from "../ui/words.ts";

readBin();
const rows = computed(() =>
  bin.value.map((entry) => ({ entry, title: new Draft(entry.record).title })),
);
const isEmptying = ref(false);

function restore(entries: Binned[]): void {
  const back = entries.map(({ record }) => new Draft(record));
  admit(...back);
  current.value = back[0] ?? current.value;
  takeFromBin(entries.map(({ key }) => key));
}
</script>

<template>
  <ModalDialog title="The bin" :width="460">
    <div class="stack">
      <p class="hint">
        {{ bin.length === 0 ? "It is empty. Removed" : "Removed" }} levels stay here, in this
        browser, until you empty it.
      </p>
      <ul v-if="bin.length > 0" class="stack">
        <li v-for="{ entry, title } in rows" :key="entry.key" class="row">
          <span class="grow cut">{{ title }}</span>
          <button :aria-label="`Restore ${title}`" @click="restore([entry])">Restore</button>
        </li>
      </ul>
      <div v-if="bin.length > 0" class="row">
        <button v-if="isEmptying" @click="takeFromBin(bin.map(({ key }) => key))">
          <LineIcon name="trash" />Delete {{ counted(bin.length, "level") }} for good
        </button>
        <button v-else class="quiet" @click="isEmptying = true">Empty the bin…</button>
        <span class="grow" />
        <button class="primary" @click="restore(bin)">Restore all</button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
ul {
  max-height: 50dvh;
  gap: 4px;
  overflow-y: auto;
}
</style>
