<script setup lang="ts">
import { proxy } from "comlink";
import { onBeforeUnmount, ref, shallowRef } from "vue";
import { onOwnWorker, Stopped } from "../lab/lab-worker.ts";
import { chosenSeat } from "../lab/players.ts";
import { dialog } from "../state/dialog.ts";
import { notify } from "../state/notices.ts";
import { addDraft } from "../state/pack.ts";
import { anySeed, settings } from "../state/settings.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import { dialogIsValid } from "../ui/fields.ts";
import type { IconName } from "../ui/icons.ts";
import LineIcon from "../ui/LineIcon.vue";
import { toggled } from "../ui/lists.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import NumberField from "../ui/NumberField.vue";
import RateField from "../ui/RateField.vue";
import { capitalized, messageOf, percent } from "../ui/words.ts";
import { recipe } from "./recipe.ts";

const mechanics = "jelly crate lock moss rock acorn wall fuse flyer portal conveyor flow".split(
  " ",
);
/** For those that have no piece to show. */
const lineIcons: Partial<Record<string, IconName>> = {
  portal: "portal",
  conveyor: "conveyor",
  flow: "along",
};
const numbers = [
  ["width", "Columns", 5, 16],
  ["height", "Rows", 5, 16],
  ["colors", "Colors", 4, 8],
  ["seed", "Seed", 0, 1e15],
] as const;

const running = shallowRef<AbortController>();
const design = ref(1);
const failure = ref("");

async function generate(): Promise<void> {
  if (!dialogIsValid()) return;
  const { signal } = (running.value = new AbortController());
  const seed = recipe.seed ?? anySeed();
  const options = {
    ...recipe,
    mechanics: [...recipe.mechanics],
    seed: String(seed),
    bot: chosenSeat.value.bot,
    win_rate: settings.target,
  };
  [design.value, failure.value] = [1, ""];
  try {
    const progress = proxy((number: number) => (design.value = number));
    const made = await onOwnWorker(signal, (lab) => lab.generate(options, progress));
    const { title } = addDraft(made.text);
    notify(`Generated ${title} from seed ${seed}, with ${percent(made.win_rate, 1)} wins.`);
    dialog.value = undefined;
  } catch (error) {
    if (!(error instanceof Stopped)) failure.value = messageOf(error);
  } finally {
    running.value = undefined;
  }
}

onBeforeUnmount(() => running.value?.abort());
</script>

<template>
  <ModalDialog title="Generate a level" :width="480">
    <div class="stack sections">
      <fieldset :disabled="Boolean(running)" class="stack">
        <p class="hint">Pick its mechanics, or none for a surprise.</p>
        <div class="four">
          <button
            v-for="name in mechanics"
            :key="name"
            :aria-pressed="recipe.mechanics.includes(name)"
            @click="recipe.mechanics = toggled(recipe.mechanics, name)"
          >
            <LineIcon v-if="lineIcons[name]" :name="lineIcons[name]" :size="30" />
            <ArtIcon v-else :name :size="30" />
            {{ capitalized(name) }}
          </button>
        </div>
        <div class="four">
          <label v-for="[key, label, min, max] in numbers" :key class="stack hint number">
            {{ label }}
            <NumberField
              :label
              :min
              :max
              empty="any"
              :value="recipe[key] ?? undefined"
              @set="recipe[key] = $event"
              @clear="recipe[key] = null"
            />
          </label>
        </div>
      </fieldset>
      <p v-if="failure" class="failure" role="alert">{{ failure }}</p>
      <div class="row wrap">
        The {{ chosenSeat.name }} bot wins
        <RateField
          label="Wanted win rate, in percent"
          :rate="settings.target"
          @set="settings.target = $event"
        />
        <span class="grow">%</span>
        <button
          :class="{ primary: !running }"
          autofocus
          @click="running ? running.abort() : generate()"
        >
          <LineIcon :name="running ? 'close' : 'spark'" />{{
            running ? `Trying design ${design}…` : "Generate"
          }}
        </button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.four {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 6px;
}

fieldset button {
  flex-direction: column;
  gap: 2px;
  padding: 8px 0 6px;
}

[aria-pressed="true"] {
  box-shadow: inset 0 0 0 2px var(--gold);
}

label.number {
  gap: 2px;
  margin-top: 6px;
}

label input {
  min-width: 100%;
  max-width: 100%;
  color: var(--text);
}

.failure {
  color: var(--bad);
}
</style>
