<script setup lang="ts">
import { newLevel, play, shareLevel } from "./commands.ts";
import { artErrors } from "./game/art.ts";
import { chooseFiles, chooseImport, openExamples } from "./io/choose.ts";
import { saveLevel, savePack } from "./io/save.ts";
import { dialog } from "./state/dialog.ts";
import { folderTrouble, isSaving } from "./state/folder.ts";
import { packError, packFile } from "./state/pack-file.ts";
import { current, duplicate } from "./state/pack.ts";
import { folderName } from "./state/place.ts";
import { startRulebook } from "./state/rulebook.ts";
import { storeFailed } from "./state/store.ts";
import ArtIcon from "./ui/ArtIcon.vue";
import IconButton from "./ui/IconButton.vue";
import LineIcon from "./ui/LineIcon.vue";
import MenuButton from "./ui/MenuButton.vue";
</script>

<template>
  <header class="row wrap">
    <h1 class="row">
      <ArtIcon name="g" :size="26" /><span class="brand">Tercet <b>Studio</b></span>
    </h1>
    <MenuButton label="New" icon="plus">
      <button @click="newLevel">Blank level <kbd>Shift+N</kbd></button>
      <button @click="duplicate(current)">Copy of this level</button>
      <button @click="dialog = { kind: 'generate' }">Generated level… <kbd>Shift+G</kbd></button>
      <button :disabled="current.freshGlance.rulebooks.length > 0" @click="startRulebook">
        Rulebook for these levels
      </button>
    </MenuButton>
    <MenuButton label="Open" icon="open">
      <button @click="chooseFiles()">Files… <kbd>Ctrl+O</kbd></button>
      <button @click="chooseFiles(true)">A folder…</button>
      <button @click="chooseImport">Import…</button>
      <button @click="openExamples('showcase')">A level for each mechanic</button>
      <button @click="openExamples('campaign')">The game's campaign</button>
      <button @click="dialog = { kind: 'bin' }">The bin…</button>
    </MenuButton>
    <MenuButton label="Save" icon="save">
      <button @click="saveLevel(current)">This level <kbd>Ctrl+S</kbd></button>
      <button @click="savePack">The pack, as a zip <kbd>Ctrl+Shift+S</kbd></button>
      <button @click="dialog = { kind: 'game' }">Export game…</button>
    </MenuButton>
    <button class="quiet" title="Copy a link that carries this level" @click="shareLevel">
      <LineIcon name="link" /><span class="label">Copy link</span>
    </button>
    <IconButton
      icon="undo"
      label="Undo"
      keys="Ctrl+Z"
      :disabled="!current.canUndo"
      @click="current.undo()"
    />
    <IconButton
      icon="redo"
      label="Redo"
      keys="Ctrl+Y"
      :disabled="!current.canRedo"
      @click="current.redo()"
    />
    <span class="grow" />
    <p v-if="folderTrouble" class="unstored" role="alert">{{ folderTrouble }}</p>
    <p v-else-if="folderName" class="hint cut roomy" data-folder>
      {{ isSaving ? "Saving to" : "Saved in" }} {{ folderName }}/{{ current.path }}
    </p>
    <p v-if="packError" class="unstored" role="alert">{{ packFile?.path }}: {{ packError }}</p>
    <p v-if="artErrors.length > 0" class="unstored" role="alert">{{ artErrors[0] }}</p>
    <p v-if="storeFailed" class="unstored" role="alert">
      This browser's storage is full or off, so changes will not survive a reload. Save them as
      files.
    </p>
    <IconButton
      class="roomy"
      icon="help"
      label="Shortcuts"
      keys="?"
      @click="dialog = { kind: 'help' }"
    />
    <button class="roomy" title="Shift+G" @click="dialog = { kind: 'generate' }">
      <LineIcon name="spark" />Generate
    </button>
    <button class="primary" title="Shift+P" @click="play">
      <LineIcon name="play" /><span class="label">Play</span>
    </button>
  </header>
</template>

<style scoped>
header {
  padding: 8px 12px;
}

h1 {
  width: 254px;
}

b {
  color: var(--gold);
}

.unstored {
  padding: 4px 10px;
  border-radius: 8px;
  background: #5c1626;
}

@media (max-width: 1099px) {
  h1 {
    width: auto;
  }
}

@media (max-width: 899px) {
  header {
    gap: 2px;
    padding: 6px 8px;
  }

  .roomy {
    display: none;
  }

  .brand,
  header :deep(.label) {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  .unstored {
    order: 1;
  }
}
</style>
