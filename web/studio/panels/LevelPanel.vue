<script setup lang="ts">
import { computed } from "vue";
import { clearKey, resizeBoard } from "../board/edits.ts";
import type { Design } from "../engine/types.ts";
import { fileNameOf } from "../io/file-names.ts";
import { current, renameFile, setKey } from "../state/pack.ts";
import ArtIcon from "../ui/ArtIcon.vue";
import IconButton from "../ui/IconButton.vue";
import NumberField from "../ui/NumberField.vue";
import TextField from "../ui/TextField.vue";
import { capitalized } from "../ui/words.ts";

const { design } = defineProps<{ design: Design }>();
const dealt = computed(() => Object.values(design.colors).filter(Boolean).length);
const shifts = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

function setWeight(color: string, weight: number): void {
  setKey("colors", { ...design.colors, [color]: weight });
}

/** The other two follow where they would be out of order. */
function setStar(star: number, score: number): void {
  const stars = design.keys.stars ?? [0, 0, 0];
  const follow = (other: number, index: number): number =>
    index === star ? score : (index < star ? Math.min : Math.max)(other, score);
  setKey("stars", stars.map(follow));
}

function setId(text: string): void {
  if (text) setKey("id", /^(0|[1-9]\d{0,14})$/.test(text) ? Number(text) : text);
  else clearKey("id");
}
</script>

<template>
  <div class="stack sections">
    <section class="stack">
      <h3>Size</h3>
      <div class="row">
        <NumberField
          label="Columns"
          :value="design.width"
          :max="16"
          @set="resizeBoard($event, design.height)"
        />
        columns by
        <NumberField
          label="Rows"
          :value="design.height"
          :max="16"
          @set="resizeBoard(design.width, $event)"
        />
        rows
      </div>
      <div class="row">
        <span class="grow">Shift everything</span>
        <IconButton
          v-for="(shift, way) in shifts"
          :key="way"
          :icon="way"
          :label="`Shift everything ${way}`"
          @click="resizeBoard(design.width, design.height, shift[0], shift[1])"
        />
      </div>
    </section>
    <section class="stack">
      <h3>{{ dealt }} colors, and their weights</h3>
      <div class="colors">
        <div v-for="(weight, color) in design.colors" :key="color" class="color">
          <button
            class="quiet"
            :aria-label="`Deal ${color}`"
            :title="capitalized(color)"
            :aria-pressed="weight > 0"
            @click="setWeight(color, weight > 0 ? 0 : 1)"
          >
            <ArtIcon :name="color" :size="28" />
          </button>
          <NumberField
            :label="`Weight of ${color}`"
            :value="weight"
            :min="0"
            @set="setWeight(color, $event)"
          />
        </div>
      </div>
    </section>
    <section class="stack">
      <div class="row">
        <h3 class="grow">Scores for 1, 2 and 3 stars</h3>
        <IconButton
          icon="trash"
          label="Remove all three scores"
          :disabled="!design.keys.stars"
          @click="clearKey('stars')"
        />
      </div>
      <div class="row wrap">
        <NumberField
          v-for="star in 3"
          :key="star"
          :label="`Score for star ${star}`"
          :value="design.keys.stars?.[star - 1]"
          :min="0"
          :max="1e12"
          :digits="6"
          placeholder="none"
          @set="setStar(star - 1, $event)"
        />
      </div>
      <p class="hint">Tuning sets these from the bot's winning scores.</p>
    </section>
    <section class="stack">
      <h3>More</h3>
      <label class="field">
        Time limit, in seconds
        <NumberField
          label="Time limit, in seconds"
          :value="design.keys.seconds"
          empty="none"
          :digits="5"
          @set="setKey('seconds', $event)"
          @clear="clearKey('seconds')"
        />
      </label>
      <label class="field"
        >Id
        <TextField
          class="text"
          :value="String(design.keys.id ?? '')"
          placeholder="none"
          @commit="setId"
      /></label>
      <label class="field"
        >File
        <TextField
          class="text"
          :value="current.record.value.file ?? ''"
          :placeholder="fileNameOf(current)"
          @commit="renameFile(current, $event.trim())"
      /></label>
    </section>
  </div>
</template>

<style scoped>
.colors {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 8px 6px;
}

.color {
  display: grid;
  gap: 3px;
}

.color input {
  min-width: 100%;
}

.color button {
  height: 38px;
}

.color [aria-pressed="false"] canvas {
  opacity: 0.3;
}

.text {
  width: 190px;
}
</style>
