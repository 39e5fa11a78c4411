<script setup lang="ts">
import { shortcuts } from "../shortcuts.ts";
import ModalDialog from "../ui/ModalDialog.vue";

const onBoard: [keys: string[], does: string][] = [
  [["Right button"], "Take the brush's layer off"],
  [["Shift+drag"], "Paint a box"],
  [["Alt+click", "I"], "Pick up a cell as the brush"],
  [["Arrows"], "Move the cursor"],
  [["Space", "Delete"], "Paint, or take off"],
  [["Shift+arrows"], "Draw a stroke"],
];
</script>

<template>
  <ModalDialog title="Shortcuts" :width="780">
    <div class="columns">
      <section v-for="(list, group) in { ...shortcuts, 'On the board': onBoard }" :key="group">
        <h3>{{ group }}</h3>
        <dl>
          <div v-for="[keys, does] in list" :key="does" class="field">
            <dt>{{ does }}</dt>
            <dd class="row">
              <kbd v-for="key in keys" :key>{{ key }}</kbd>
            </dd>
          </div>
        </dl>
      </section>
    </div>
  </ModalDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(300px, 1fr));
  gap: 18px 36px;
}

dd.row {
  gap: 3px;
}

kbd {
  padding: 1px 5px;
  border-radius: 5px;
  background: var(--raised);
}
</style>
