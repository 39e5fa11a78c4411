<!-- The whole pack against its wanted curve. -->
<script setup lang="ts">
import { computed, ref, watch } from "vue";
import { withMembers } from "../engine/calls.ts";
import { savePack } from "../io/save.ts";
import { levelsLeft, saveDocument } from "../lab/documents.ts";
import { chosenCalibration, chosenSeat } from "../lab/players.ts";
import { stopTuning, tunePack, tuningJobs } from "../lab/tuning.ts";
import BoardThumbnail from "../pack/BoardThumbnail.vue";
import CurveChart from "../pack/CurveChart.vue";
import { filter, listed, listedTitle } from "../pack/filter.ts";
import PackFilter from "../pack/PackFilter.vue";
import { offTargetWords, rateText } from "../pack/rates.ts";
import { dialog } from "../state/dialog.ts";
import type { Draft } from "../state/draft.ts";
import { notify, reportError } from "../state/notices.ts";
import { chaptersJson, packFacts, packPlaces } from "../state/pack-file.ts";
import { current, drafts, needPackFile, removeDrafts } from "../state/pack.ts";
import { folderToken } from "../state/place.ts";
import { curve, parseTargets, setTarget, targets, targetText } from "../state/targets.ts";
import LineIcon from "../ui/LineIcon.vue";
import ModalDialog from "../ui/ModalDialog.vue";
import TextField from "../ui/TextField.vue";
import { counted } from "../ui/words.ts";

const chartWidth = Math.min(720, innerWidth - 50);
const form = "percentages from 1 to 99, as in 90, 50, or ranges such as 30-50";

/** Rows are added as the list is scrolled, since hundreds of fields are slow to make. */
const rowsAtOnce = 60;
const rowCount = ref(rowsAtOnce);
watch(filter, () => (rowCount.value = rowsAtOnce));

function onScroll({ target }: Event): void {
  const { scrollTop, clientHeight, scrollHeight } = target as HTMLElement;
  if (scrollTop + 3 * clientHeight > scrollHeight) rowCount.value += rowsAtOnce;
}

const off = computed(() => new Map([...targets.value].filter(([draft]) => offTargetWords(draft))));

function setCurve(text: string): void {
  const points = parseTargets(text);
  try {
    if (points) curve.value = points;
    else notify(`A curve is ${form}.`, { kind: "error" });
  } catch (error) {
    reportError("The curve was not changed", error);
  }
}

function setOwnTarget(draft: Draft, text: string): void {
  const points = parseTargets(text);
  if (points && points.length <= 1) setTarget(draft, points[0] ?? null);
  else
    notify("A target is a percentage from 1 to 99, or a range such as 30-50.", { kind: "error" });
}

function targetField(draft: Draft): { value: string; placeholder: string } {
  const target = targets.value.get(draft);
  const text = target === undefined ? "" : targetText(target);
  const isOwn = (draft.glance.value?.target ?? null) !== null;
  return isOwn ? { value: text, placeholder: "" } : { value: "", placeholder: text };
}

function setChapter(draft: Draft, name: string): void {
  const file = needPackFile();
  const placeOf = ({ first }: { first: string }): number => packPlaces.value.get(first) ?? 0;
  if (!packFacts.value || !packPlaces.value.has(draft.path)) {
    notify(`${file.path} does not list ${draft.title}. Move the level, to list it.`, {
      kind: "error",
    });
    return;
  }
  const chapters = packFacts.value.chapters.filter(({ first }) => first !== draft.path);
  if (name.trim() !== "") chapters.push({ name: name.trim(), first: draft.path });
  chapters.sort((a, b) => placeOf(a) - placeOf(b));
  file.commit(withMembers(file.text, { chapters: chaptersJson(file, chapters) }));
}

function tuneAll(): void {
  if (targets.value.size > 0) void tunePack(targets.value);
  else notify("Type the wanted win rates first, as in 90, 50.", { kind: "error" });
}

function removeAll(): void {
  removeDrafts(drafts.value, `Removed ${counted(drafts.value.length, "level")}.`);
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
            :value="curve.map(targetText).join(', ')"
            placeholder="as in 90, 50"
            autofocus
            @commit="setCurve"
          />
        </label>
        <button v-if="tuningJobs.size > 0" @click="stopTuning()">
          <LineIcon name="close" />Stop, with {{ tuningJobs.size }} to go
        </button>
        <template v-else>
          <button v-if="off.size > 0" @click="tunePack(off)">
            Tune the {{ off.size }} off target
          </button>
          <button class="primary" @click="tuneAll"><LineIcon name="target" />Tune all</button>
        </template>
      </div>
      <div class="row wrap">
        <p class="hint grow wanted">
          {{ chosenCalibration ? "Players'" : `The ${chosenSeat.name} bot's` }} win rates, first
          level to last. The curve is stretched over the pack, for the levels without a target of
          their own.
        </p>
        <PackFilter />
      </div>
      <div class="scroller" @scroll="onScroll">
        <table>
          <thead>
            <tr>
              <th>Level</th>
              <th class="chapter">Starts the chapter</th>
              <th>Moves</th>
              <th>Wins</th>
              <th>Target</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ draft, place, opens } in listed.slice(0, rowCount)" :key="draft.id">
              <td>
                <button class="quiet" @click="edit(draft)">
                  <BoardThumbnail :draft :size="32" /><span class="cut"
                    >{{ place + 1 }}. {{ listedTitle(draft) }}</span
                  >
                </button>
              </td>
              <td class="chapter">
                <TextField
                  :aria-label="`Chapter that starts at level ${place + 1}`"
                  :value="opens ?? ''"
                  @commit="setChapter(draft, $event)"
                />
              </td>
              <td>{{ draft.glance.value?.moves ?? "any" }}</td>
              <td :class="{ off: offTargetWords(draft) }">
                {{
                  tuningJobs.get(draft)?.trial
                    ? `trial ${tuningJobs.get(draft)?.trial}…`
                    : rateText(draft)
                }}
                <small>{{ offTargetWords(draft) }}</small>
              </td>
              <td>
                <TextField
                  :aria-label="`Wanted win rate of level ${place + 1}`"
                  v-bind="targetField(draft)"
                  @commit="setOwnTarget(draft, $event)"
                />
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      <div class="row wrap">
        <button v-if="!folderToken" class="quiet" @click="removeAll">
          <LineIcon name="trash" />Remove all
        </button>
        <button class="quiet" @click="dialog = { kind: 'bin' }">The bin…</button>
        <span class="grow" />
        <span v-if="levelsLeft !== undefined" class="hint"
          >{{ counted(levelsLeft, "level") }} to play…</span
        >
        <button :disabled="levelsLeft !== undefined" @click="saveDocument('report')">Report</button>
        <button :disabled="levelsLeft !== undefined" @click="saveDocument('csv')">CSV</button>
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
  max-height: max(160px, 100dvh - 480px);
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

th.chapter {
  width: 150px;
}

td input {
  width: 100%;
}

td small {
  display: block;
  line-height: 1;
}

.off {
  color: var(--bad);
}

@media (max-width: 599px) {
  .chapter {
    display: none;
  }
}

td button {
  display: flex;
  justify-content: start;
  width: 100%;
  padding: 0 4px 0 0;
  color: var(--text);
}
</style>
