<script setup lang="ts">
import { computed, onBeforeUnmount } from "vue";
import { currentTarget, refusedTarget, setTuningTarget, tune } from "../commands.ts";
import { stopTuning, tuningJobs } from "../lab/tuning.ts";
import { current } from "../state/pack.ts";
import LineIcon from "../ui/LineIcon.vue";
import RateField from "../ui/RateField.vue";

const job = computed(() => tuningJobs.get(current.value));

function tuneFromField(event: Event): void {
  (event.target as HTMLElement).blur();
  tune();
}

onBeforeUnmount(() => (refusedTarget.value = undefined));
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
      @click="tune"
    >
      <LineIcon name="target" />Tune
    </button>
    to
    <RateField
      v-model:refused="refusedTarget"
      label="Target win rate, in percent"
      :rate="currentTarget"
      @set="setTuningTarget"
      @keydown.shift.t.prevent="tuneFromField"
    />
    % wins
  </div>
</template>

<style scoped>
.tune {
  background: #5a45c8;
}
</style>
