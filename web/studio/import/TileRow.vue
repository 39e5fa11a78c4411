<!-- A tile, and the tokens that it stands for. -->
<script setup lang="ts">
import { computed } from "vue";
import ArtIcon from "../ui/ArtIcon.vue";
import CheckField from "../ui/CheckField.vue";
import TextField from "../ui/TextField.vue";
import { type Entry, typedForm, undecided } from "./entries.ts";

const { entry } = defineProps<{ entry: Entry; note: string; suggestions: string }>();
const emit = defineEmits<{ set: [value: unknown] }>();

const isLeftOut = computed(() => entry.value === null);
const tokens = computed(() => (isLeftOut.value ? "" : typedForm(entry.value ?? entry.usual)));
const art = computed(() =>
  tokens.value.split(" ").map((token) => {
    const [, cover, layers] = /^(jelly|lock)([1-3])?$/.exec(token) ?? [];
    return cover ? `covers/${cover}${layers ?? "1"}` : token;
  }),
);

/** A mapping may name the places itself, as in {"grid": "r", "flow": ">"}. */
function commit(typed: string): void {
  const text = typed.trim();
  try {
    emit("set", text.startsWith("{") ? JSON.parse(text) : text || undefined);
  } catch {
    emit("set", text);
  }
}
</script>

<template>
  <li class="row">
    <span class="grow cut" :title="`${entry.name} ${note}`">
      <code>{{ entry.name }}</code> <span class="hint">{{ note }}</span>
    </span>
    <ArtIcon v-for="(name, place) in art" :key="place" :name />
    <TextField
      :aria-label="`Tile ${entry.name}`"
      :value="typedForm(entry.value)"
      :placeholder="isLeftOut ? '' : typedForm(entry.usual) || undecided"
      :disabled="isLeftOut"
      :list="suggestions"
      @commit="commit"
    />
    <CheckField :checked="isLeftOut" @set="emit('set', $event ? null : undefined)">
      <span class="hint"
        >Leave out<span class="unseen"> {{ entry.name }}</span></span
      >
    </CheckField>
  </li>
</template>

<style scoped>
li {
  position: relative;
}

li > input {
  width: 120px;
}

code {
  margin-right: 4px;
}
</style>
