<!-- The whole pack against its wanted curve. -->
<script setup lang="ts">
import { computed } from "vue";
import { savePack } from "../io/save.ts";
import { stopTuning, tunePack, tuningJobs } from "../lab/tuning.ts";
import BoardThumbnail from "../pack/BoardThumbnail.vue";
import CurveChart from "../pack/CurveChart.vue";
import { rateText } from "../pack/rates.ts";
import { dialog } from "../state/dialog.ts";
import type { Draft } from "../state/draft.ts";
import { notify } from "../state/notices.ts";
import { current, drafts, removeDrafts, targets } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import RateField from "../ui/RateField.vue";
import TextField from "../ui/TextField.vue";
import { counted } from "../ui/words.ts";

const chartWidth = Math.min(720, innerWidth - 50);
const curveText = computed(() =>
  settings.curve.map((rate) => Number((100 * rate).toFixed(2))).join(", "),
);

function setCurve(text: string): void {
  const percents = text
    .split(/[\s,;%]+/)
    .filter(Boolean)
    .map(Number);
  if (!percents.every((percent) => percent >= 1 && percent <= 99))
    notify("A curve is percentages from 1 to 99, as in 90, 50.", { kind: "error" });
  else if (percents.length > drafts.value.length)
    notify(
      `The curve has ${percents.length} rates for only ${counted(drafts.value.length, "level")}.`,
      { kind: "error" },
    );
  else settings.curve = percents.map((percent) => percent / 100);
}

function setTarget(changed: Draft, wanted: number): void {
  settings.curve = [...targets.value].map(([draft, rate]) => (draft === changed ? wanted : rate));
}

function tuneAll(): void {
  if (targets.value.size > 0) void tunePack(targets.value);
  else notify("Type the wanted win rates first, as in 90, 50.", { kind: "error" });
}

function removeAll(): void {
  const { curve } = settings;
  const message = `Removed ${counted(drafts.value.length, "level")}.`;
  removeDrafts(drafts.value, message, () => (settings.curve = curve));
  settings.curve = [];
}

function edit(draft: Draft): void {
  current.value = draft;
  dialog.value = undefined;
}
</script>

<template>
  <ModalDialog title="The pack's curve" :width="760">
    <div class="stack">
      <CurveChart :width="chartWidth" :height="190" />
      <div class="row wrap">
        <label class="row grow wanted">
          Wanted, in %
          <TextField
            class="grow"
            :value="curveText"
            placeholder="as in 90, 50"
            autofocus
            @commit="setCurve"
          />
        </label>
        <button v-if="tuningJobs.size > 0" @click="stopTuning()">
          <LineIcon name="close" />Stop, with {{ tuningJobs.size }} to go
        </button>
        <button v-else class="primary" @click="tuneAll"><LineIcon name="target" />Tune all</button>
      </div>
      <p class="hint">
        The {{ settings.bot }} bot's win rates, first level to last. A short list is stretched over
        the pack.
      </p>
      <div class="scroller">
        <table>
          <thead>
            <tr>
              <th>Level</th>
              <th>Moves</th>
              <th>Wins</th>
              <th>Wanted</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="(draft, index) in drafts" :key="draft.id">
              <td>
                <button class="quiet" @click="edit(draft)">
                  <BoardThumbnail :draft :size="32" /><span class="cut"
                    >{{ index + 1 }}. {{ draft.title }}</span
                  >
                </button>
              </td>
              <td>{{ draft.shown?.design.keys.moves ?? "any" }}</td>
              <td>
                {{
                  tuningJobs.get(draft)?.trial
                    ? `trial ${tuningJobs.get(draft)?.trial}…`
                    : rateText(draft)
                }}
              </td>
              <td>
                <RateField
                  v-if="targets.has(draft)"
                  :label="`Wanted win rate of level ${index + 1}`"
                  :rate="targets.get(draft) ?? 0"
                  @set="setTarget(draft, $event)"
                />
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <div class="row">
        <button class="quiet" @click="removeAll"><LineIcon name="trash" />Remove all</button>
        <span class="grow" />
        <button @click="savePack"><LineIcon name="save" />Save the pack</button>
      </div>
    </div>
  </ModalDialog>
</template>

<style scoped>
.wanted {
  flex-basis: 220px;
}

.scroller {
  max-height: max(160px, 100dvh - 440px);
  overflow-y: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th {
  position: sticky;
  top: 0;
  width: 68px;
  padding: 4px;
  background: var(--panel);
  color: var(--dim);
  font: 700 12px var(--display);
}

th:first-child {
  width: auto;
  text-align: left;
}

td {
  padding: 2px;
  border-top: 1px solid var(--line);
  text-align: center;
}

td button {
  display: flex;
  justify-content: start;
  width: 100%;
  padding: 0 4px 0 0;
  color: var(--text);
}
</style>
