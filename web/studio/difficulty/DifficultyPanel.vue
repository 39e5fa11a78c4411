<script setup lang="ts">
import { searching, watchBot } from "../lab/bot-games.ts";
import { chosenCalibration, chosenSeat, playersRate, seats } from "../lab/players.ts";
import { current } from "../state/pack.ts";
import { dialog } from "../state/dialog.ts";
import LineIcon from "../ui/LineIcon.vue";
import { percent } from "../ui/words.ts";
import AidSettings from "./AidSettings.vue";
import BotBar from "./BotBar.vue";
import { heatScale } from "./heat.ts";
import HeatMap from "./HeatMap.vue";
import LossFacts from "./LossFacts.vue";
import MovesChart from "./MovesChart.vue";
import PlaytestSettings from "./PlaytestSettings.vue";
import { isStale, shownResult as result } from "./shown.ts";
import TuneBox from "./TuneBox.vue";
import WinRate from "./WinRate.vue";
</script>

<template>
  <aside id="difficulty" class="stack" :class="{ stale: isStale }" aria-label="Difficulty">
    <h2 class="unseen">Difficulty</h2>
    <section class="stack">
      <div>
        <h3 v-if="!current.inspection.played" class="paused">Paused: the level has errors</h3>
        <h3 v-else>
          The {{ chosenSeat.name }} bot {{ result?.goals.length === 0 ? "scores" : "wins" }}
        </h3>
        <WinRate v-if="result" :result />
        <p v-else class="waiting hint">
          {{
            current.inspection.played
              ? "The bots are playing…"
              : "The bots play once the level has no errors."
          }}
        </p>
      </div>
      <p v-if="chosenCalibration && result?.goals.length">
        Players would win about <b>{{ percent(playersRate(result.win_rate)) }}</b>.
      </p>
      <div v-if="result?.goals.length" role="group" aria-label="Bots">
        <BotBar v-for="seat in seats" :key="current.id + seat.key" :seat />
      </div>
      <TuneBox v-if="result?.goals.length" />
    </section>
    <template v-if="result?.goals.length && current.shown">
      <section class="stack">
        <div class="row">
          <h3 class="grow">Win rate against moves</h3>
          <span class="hint">click to set</span>
        </div>
        <MovesChart class="chart" :result />
      </section>
      <section class="stack">
        <div class="row">
          <h3 class="grow">What lost games leave</h3>
          <span class="row hint" aria-hidden="true"
            >0<span class="scale" :style="{ background: heatScale }" />100%</span
          >
        </div>
        <div class="row losses">
          <HeatMap class="chart" :design="current.shown.design" :result />
          <LossFacts class="grow" :result />
        </div>
        <div class="row" :aria-busy="searching">
          <button
            class="grow"
            title="Shift+W"
            :disabled="isStale || result.wins === 0"
            @click="watchBot(true)"
          >
            <LineIcon name="play" />Watch a win
          </button>
          <button
            class="grow"
            title="Shift+L"
            :disabled="isStale || result.wins === result.games"
            @click="watchBot(false)"
          >
            <LineIcon name="play" />Watch a loss
          </button>
        </div>
        <button :disabled="isStale" @click="dialog = { kind: 'deals' }">
          <LineIcon name="deal" />Easy and hard deals…
        </button>
      </section>
    </template>
    <section>
      <AidSettings />
      <PlaytestSettings />
      <p class="hint">A bot's win rate orders levels. It is not a human's.</p>
    </section>
  </aside>
</template>

<style scoped>
aside {
  gap: 18px;
  padding: 14px 12px;
  overflow-y: auto;
}

.paused {
  color: var(--bad);
}

.waiting {
  padding: 14px 0;
}

.stale .chart {
  opacity: 0.6;
}

.scale {
  width: 44px;
  height: 7px;
  border-radius: 4px;
}

.losses {
  gap: 14px;
  align-items: start;
}

.losses svg {
  width: 140px;
  height: 140px;
}

[aria-busy="true"] button {
  cursor: progress;
}

@media (min-width: 720px) and (max-width: 1099px), (min-width: 720px) and (max-height: 559px) {
  aside {
    grid-template-columns: repeat(auto-fit, minmax(290px, 1fr));
  }
}
</style>
