<script setup lang="ts">
import { computed } from "vue";
import { fileNameOf } from "../io/file-names.ts";
import { gamesOf } from "../lab/estimates.ts";
import { calibration, chosenSeat } from "../lab/players.ts";
import { companionsOf } from "../state/companions.ts";
import { notify } from "../state/notices.ts";
import { current } from "../state/pack.ts";
import { gameCounts, isSeed, settings } from "../state/settings.ts";
import CheckField from "../ui/CheckField.vue";
import TextField from "../ui/TextField.vue";
import { whole } from "../ui/words.ts";

function shellWord(text: string): string {
  const word = text.replace(/^-/, "./-");
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

const command = computed(() => {
  const { key, bot } = chosenSeat.value;
  const file = shellWord(fileNameOf(current.value));
  return `tercet playtest ${file} --bot ${shellWord(key)} --games ${gamesOf(bot)} --seed ${settings.seed}`;
});

function setSeed(text: string): void {
  if (isSeed(text)) settings.seed = String(BigInt(text));
  else notify("A seed is a whole number from 0 to 18446744073709551615.", { kind: "error" });
}
</script>

<template>
  <details>
    <summary>Playtest settings</summary>
    <div class="stack">
      <label class="field">
        Games for each bot
        <select v-model="settings.games">
          <option v-for="games in gameCounts" :key="games" :value="games">
            {{ whole(games) }}
          </option>
        </select>
      </label>
      <label class="field"
        >Seed
        <TextField :value="settings.seed" inputmode="numeric" @commit="setSeed($event.trim())"
      /></label>
      <label v-if="companionsOf('calibration').length > 0" class="field">
        Calibration
        <select v-model="settings.calibration" @change="settings.bot = ''">
          <option value="">The pack's, if any</option>
          <option v-for="{ path } in companionsOf('calibration')" :key="path">{{ path }}</option>
        </select>
      </label>
      <label v-if="calibration?.cohorts.length" class="field">
        Cohort
        <select v-model="settings.cohort" @change="settings.bot = ''">
          <option value="">The pack's, or all</option>
          <option v-for="name in calibration.cohorts" :key="name">{{ name }}</option>
        </select>
      </label>
      <CheckField :checked="settings.keepAll" @set="settings.keepAll = $event"
        >Tuning keeps goals of “all”</CheckField
      >
      <CheckField :checked="settings.cutFreely" @set="settings.cutFreely = $event"
        >Tuning may cut a goal below a quarter</CheckField
      >
      <p class="hint">The expert plays one game in twenty. This gives the same figures:</p>
      <code class="card">{{ command }}</code>
    </div>
  </details>
</template>

<style scoped>
code {
  overflow-wrap: anywhere;
  user-select: all;
}
</style>
