<!-- What makes the pack a game, and the button that exports it. -->
<script setup lang="ts">
import { computed, ref, shallowRef } from "vue";
import { withMembers } from "../engine/calls.ts";
import { folderOf, pathFrom } from "../io/file-names.ts";
import { choose } from "../io/choose.ts";
import { reportError } from "../state/notices.ts";
import { packError, packFacts, packFile } from "../state/pack-file.ts";
import { needPackFile } from "../state/pack.ts";
import { folderToken } from "../state/place.ts";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import TextField from "../ui/TextField.vue";
import { artErrors, refreshArt } from "./art.ts";
import { takeIcon, takeTheme } from "./choose-art.ts";
import { exportGame } from "./export.ts";

const isExporting = ref(false);
const exportErrors = shallowRef<string[]>([]);
const errors = computed(() => {
  const ofPack = packError.value ? [`${packFile.value?.path ?? ""}: ${packError.value}`] : [];
  return exportErrors.value.length > 0 ? exportErrors.value : [...ofPack, ...artErrors.value];
});

/** As the pack's file has it. */
const written = (path: string | null | undefined): string =>
  path ? pathFrom(packFile.value?.path ?? "", path) : "";

function setKey(key: string, value: string | string[]): void {
  try {
    const file = needPackFile();
    file.commit(withMembers(file.text, { [key]: value.length > 0 ? value : null }));
    exportErrors.value = [];
  } catch (error) {
    reportError("The pack was not changed", error);
  }
}

function setLanguages(text: string): void {
  setKey(
    "languages",
    text.split(",").flatMap((language) => language.trim() || []),
  );
}

async function bring(key: "theme" | "icon", files: File[]): Promise<void> {
  const path =
    packFacts.value?.[key] ?? folderOf(needPackFile().path) + (key === "icon" ? "icon.png" : key);
  try {
    if (key === "theme") await takeTheme(files, path);
    else if (files[0]) await takeIcon(files[0], path);
    setKey(key, written(path));
    await refreshArt();
  } catch (error) {
    reportError(`The ${key} was not changed`, error);
  }
}

function chooseArt(key: "theme" | "icon"): void {
  choose(key === "theme", key === "icon" ? ".png" : "", (files) => void bring(key, files));
}

async function run(): Promise<void> {
  isExporting.value = true;
  try {
    exportErrors.value = await exportGame();
  } finally {
    isExporting.value = false;
  }
}
</script>

<template>
  <ModalDialog title="The pack as a game" :width="520">
    <div class="stack">
      <label class="field">
        Game's name
        <TextField
          :value="packFacts?.name ?? ''"
          placeholder="My pack"
          autofocus
          @commit="setKey('name', $event.trim())"
        />
      </label>
      <label class="field">
        Game's id
        <TextField
          :value="packFacts?.id ?? ''"
          placeholder="the name"
          @commit="setKey('id', $event.trim())"
        />
      </label>
      <p class="hint">
        Players' saves know the game by its id, and each level by its own. Keep them once you have
        published.
      </p>
      <label class="field">
        Languages
        <TextField
          :value="packFacts?.languages.join(', ') ?? ''"
          placeholder="as in en, es, de.json"
          @commit="setLanguages"
        />
      </label>
      <div
        v-for="[key, label, example] in [
          ['theme', 'Theme', 'a folder'],
          ['icon', 'Icon', 'a square PNG file'],
        ] as const"
        :key
        class="row"
      >
        <label class="field grow">
          {{ label }}
          <TextField
            :value="written(packFacts?.[key])"
            :placeholder="example"
            @commit="setKey(key, $event.trim())"
          />
        </label>
        <button v-if="!folderToken" :aria-label="`Choose the ${key}`" @click="chooseArt(key)">
          Choose…
        </button>
      </div>
      <div v-if="errors.length > 0" class="errors stack" role="alert" tabindex="0">
        <b v-if="exportErrors.length > 0">The game was not exported.</b>
        <p v-for="error in errors" :key="error">{{ error }}</p>
      </div>
      <div class="row">
        <p class="hint grow">A zip file of a web site, ready for a host such as itch.io.</p>
        <button class="primary" :disabled="isExporting" @click="run">
          <LineIcon name="save" />Export game
        </button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.field {
  display: grid;
  grid-template-columns: 100px minmax(0, 1fr);
}

.errors {
  max-height: 30dvh;
  padding: 8px 10px;
  overflow-y: auto;
  border-radius: 8px;
  background: #5c1626;
  overflow-wrap: anywhere;
}
</style>
