<script setup lang="ts">
import { computed, shallowRef, watch } from "vue";
import { compiled } from "../engine/calls.ts";
import { instantiate } from "../engine/instance.ts";
import { chooseImport } from "../io/choose.ts";
import { dialog } from "../state/dialog.ts";
import { reportError } from "../state/notices.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { counted, listed } from "../ui/words.ts";
import { addImported } from "./arrival.ts";
import { Importer } from "./importer.ts";
import ImportPreview from "./ImportPreview.vue";
import { ImportJob } from "./job.ts";
import MappingForm from "./MappingForm.vue";

/** The files that were chosen last. They join those that were chosen before. */
const { files } = defineProps<{ files: File[] }>();

const job = shallowRef<ImportJob>();
const started = instantiate(compiled).then((engine) => new ImportJob(new Importer(engine)));
watch(
  () => files,
  async (chosen) => {
    try {
      await (await started).add(chosen);
      job.value = await started;
    } catch (error) {
      reportError("Cannot import these files", error);
    }
  },
  { immediate: true },
);

const sources = computed(() => job.value?.files.value.sources.map(({ path }) => path) ?? []);
const levels = computed(() => job.value?.imported.value.levels ?? []);
const mappingPath = computed({
  get: () => job.value?.mapping.value.path,
  set: (path) => {
    const picked = job.value?.mappings.value.find((file) => file.path === path);
    if (job.value && picked) job.value.mapping.value = picked;
  },
});

function finish(): void {
  if (!job.value || levels.value.length === 0) return;
  addImported(levels.value, job.value.mapping.value);
  dialog.value = undefined;
}
</script>

<template>
  <ModalDialog title="Import levels" :width="920">
    <div v-if="job" class="stack">
      <div class="row">
        <p v-if="sources.length > 0" class="grow cut">From {{ listed(sources) }}</p>
        <p v-else class="grow">Add a CSV or TSV sheet, a Tiled map or an LDtk project.</p>
        <button @click="chooseImport">Add files…</button>
      </div>
      <p v-if="job.unused.value.length > 0" class="hint">
        Nothing refers to {{ listed(job.unused.value) }}, which the import passes over.
      </p>
      <div v-if="sources.length > 0" class="halves">
        <MappingForm :job />
        <ImportPreview :imported="job.imported.value" tabindex="0" />
      </div>
      <div class="row wrap">
        <label class="row grow">
          Mapping
          <select v-model="mappingPath">
            <option v-for="({ path }, place) in job.mappings.value" :key="place" :value="path">
              {{ path }}{{ place === job.mappings.value.length - 1 ? " (new)" : "" }}
            </option>
          </select>
        </label>
        <button class="primary" :disabled="levels.length === 0" @click="finish">
          Import{{ levels.length > 0 ? ` ${counted(levels.length, "level")}` : "" }}
        </button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
  gap: 18px;
}

/* One height, so that the controls stay where they are as errors come and go. */
.halves > * {
  height: min(560px, 100dvh - 190px);
  padding: 3px 6px 3px 3px;
  overflow-y: auto;
}
</style>
