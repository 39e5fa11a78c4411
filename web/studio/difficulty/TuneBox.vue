<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { currentTarget, tune } from "../commands.ts";
import { stopTuning, tuningJobs } from "../lab/tuning.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import LineIcon from "../ui/LineIcon.vue";
import RateField from "../ui/RateField.vue";

const job = computed(() => tuningJobs.get(current.value));
/** In place of the curve's target, for this level alone. */
const typed = ref<number>();
const target = computed(() => typed.value ?? currentTarget.value);
watch([current, currentTarget], () => (typed.value = undefined));

function setTarget(rate: number): void {
  settings.target = typed.value = rate;
}
</script>

<template>
  <div class="row">
    <button v-if="job" class="grow" @click="stopTuning(current)">
      <LineIcon name="close" />{{ job.trial > 0 ? `Tuning, trial ${job.trial}…` : "Tuning…" }}
    </button>
    <button
      v-else
      class="grow tune"
      title="Set the moves, goal counts and stars (Shift+T)"
      @click="tune(target)"
    >
      <LineIcon name="target" />Tune
    </button>
    to
    <RateField label="Target win rate, in percent" :rate="target" @set="setTarget" />
    % wins
  </div>
</template>

<style scoped>
.tune {
  background: #5a45c8;
}
</style>
