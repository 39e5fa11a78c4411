<!-- The easy and hard deals of the level in hand, as `tercet seeds` finds them. -->
<script setup lang="ts">
import { proxy } from "comlink";
import { computed, onBeforeUnmount, ref, shallowRef } from "vue";
import type { DealSurvey } from "../engine/types.ts";
import { onOwnWorker, Stopped } from "../lab/lab-worker.ts";
import { chosenSeat } from "../lab/players.ts";
import { reportError } from "../state/notices.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { targets, targetText } from "../state/targets.ts";
import ModalDialog from "../ui/ModalDialog.vue";
import { percent } from "../ui/words.ts";

const deals = 100;
const shown = 5;
const reach = 0.05;

const target = targets.value.get(current.value);
const range: [number, number] | null =
  typeof target === "number"
    ? [Math.max(target - reach, 0), Math.min(target + reach, 1)]
    : (target ?? null);
const { bot, name } = chosenSeat.value;
const played = ref(0);
const survey = shallowRef<DealSurvey>();

const control = new AbortController();
onBeforeUnmount(() => {
  control.abort();
});
const progress = proxy((count: number) => (played.value = count));
const text = current.value.inspection.played ?? "";
onOwnWorker(control.signal, (lab) =>
  lab.seeds(text, { bot, seed: settings.seed }, deals, range, progress),
).then(
  (found) => (survey.value = found),
  (error: unknown) => {
    if (!(error instanceof Stopped)) reportError("The bot cannot play", error);
  },
);

const columns = computed(() => [
  { heading: "Easiest", rows: survey.value?.deals.slice(0, shown) },
  { heading: "Hardest", rows: survey.value?.deals.slice(-shown).reverse() },
  ...(range ? [{ heading: `Within ${targetText(range)}%`, rows: survey.value?.seeds }] : []),
]);
</script>

<template>
  <ModalDialog title="Easy and hard deals" :width="520">
    <p v-if="!survey" class="hint">
      {{
        played > deals
          ? "Confirming the fair ones…"
          : `The ${name} bot plays deal ${played} of ${deals}…`
      }}
    </p>
    <div v-else class="stack">
      <p>
        The {{ name }} bot played each of {{ deals }} seeds 200 times.
        <template v-if="survey.explained !== null">
          The deal explains {{ percent(survey.explained) }} of the outcome.
        </template>
      </p>
      <div class="row columns">
        <section v-for="{ heading, rows } in columns" :key="heading" class="card grow">
          <h3>{{ heading }}</h3>
          <p v-for="{ seed, win_rate } in rows" :key="seed" class="row">
            <span class="grow">Seed {{ seed }}</span>
            <b>{{ percent(win_rate) }}</b>
          </p>
          <p v-if="rows?.length === 0" class="hint">None of these seeds.</p>
        </section>
      </div>
      <p class="hint">
        {{
          range
            ? "Each seed in the range was confirmed on 2,000 fresh games."
            : "Give the level a target, to get seeds that meet it."
        }}
      </p>
    </div>
  </ModalDialog>
</template>

<style scoped>
.columns {
  align-items: stretch;
}

section {
  flex-basis: 0;
}
</style>
