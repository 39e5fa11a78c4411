<script setup lang="ts">
import { defineAsyncComponent } from "vue";
import GameDialog from "../game/GameDialog.vue";
import ElementsDialog from "../rules/ElementsDialog.vue";
import { dialog } from "../state/dialog.ts";
import { reportError } from "../state/notices.ts";
import BinDialog from "./BinDialog.vue";
import DealsDialog from "./DealsDialog.vue";
import GenerateDialog from "./GenerateDialog.vue";
import HelpDialog from "./HelpDialog.vue";
import PackDialog from "./PackDialog.vue";
import PlayDialog from "./PlayDialog.vue";
import ReplayDialog from "./ReplayDialog.vue";

const ImportDialog = defineAsyncComponent({
  loader: () => import("../import/ImportDialog.vue"),
  onError(error, _retry, fail) {
    dialog.value = undefined;
    reportError("Cannot load the importer", error);
    fail();
  },
});
</script>

<template>
  <ReplayDialog v-if="dialog?.kind === 'replay'" :view="dialog" />
  <PlayDialog v-else-if="dialog?.kind === 'play'" />
  <GenerateDialog v-else-if="dialog?.kind === 'generate'" />
  <ElementsDialog v-else-if="dialog?.kind === 'elements'" />
  <PackDialog v-else-if="dialog?.kind === 'pack'" />
  <GameDialog v-else-if="dialog?.kind === 'game'" />
  <ImportDialog v-else-if="dialog?.kind === 'import'" :files="dialog.files" />
  <BinDialog v-else-if="dialog?.kind === 'bin'" />
  <DealsDialog v-else-if="dialog?.kind === 'deals'" />
  <HelpDialog v-else-if="dialog?.kind === 'help'" />
</template>
