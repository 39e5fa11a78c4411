<script setup lang="ts">
import { download } from "../../game/download.ts";
import { copyLink } from "../commands.ts";
import { slugOf } from "../io/file-names.ts";
import LineIcon from "../ui/LineIcon.vue";

const props = defineProps<{ name: string; text: () => string | undefined }>();

function save(): void {
  const text = props.text();
  if (text) download(`${slugOf(props.name)}-replay.json`, text);
}

function share(): void {
  const text = props.text();
  if (text) void copyLink("replay", text);
}
</script>

<template>
  <div class="row">
    <button class="quiet" @click="save"><LineIcon name="save" />Save replay</button>
    <button class="quiet" @click="share"><LineIcon name="link" />Copy link</button>
  </div>
</template>
