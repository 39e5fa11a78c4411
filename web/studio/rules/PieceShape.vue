<!-- Where a piece lies, how large it is, and how it moves. -->
<script setup lang="ts">
import { computed } from "vue";
import CheckField from "../ui/CheckField.vue";
import { spoken } from "../ui/words.ts";
import NumberStepper from "./NumberStepper.vue";
import RefusalSpot from "./RefusalSpot.vue";
import { isLarge, sizeOf } from "./tokens.ts";
import { asKind, setTraits, setTraitsOf, stagesOf } from "./traits.ts";
import type { Traits } from "./types.ts";

interface Flag {
  key: "loose" | "exits" | "spreads" | "hides" | "buried" | "carried" | "stops_lines";
  label: string;
  isPossible: boolean;
}

const { name, traits } = defineProps<{ name: string; traits: Traits }>();
const kinds = { piece: "A blocker", cover: "A cover", floor: "A floor" } as const;
const kind = computed(() => traits.kind ?? "piece");
const size = computed(() => sizeOf(traits));
const stages = computed(() => stagesOf(name));

/** Those that its other traits rule out are not offered. */
const flags = computed(() => {
  const { loose = false, spreads, buried, carried } = traits;
  const isSmall = !isLarge(traits);
  const isFloor = kind.value === "floor";
  const all: Flag[] = [
    {
      key: "loose",
      label: "Swaps and falls",
      isPossible: kind.value === "piece" && isSmall && !spreads,
    },
    { key: "exits", label: "Leaves by an exit", isPossible: loose },
    { key: "spreads", label: "Spreads like moss", isPossible: isSmall && !loose },
    { key: "hides", label: "Hides the gem under it", isPossible: kind.value === "cover" },
    {
      key: "buried",
      label: "Is buried, and goes once it is bare",
      isPossible: isFloor && !carried,
    },
    {
      key: "carried",
      label: "Is carried on by matches and specials",
      isPossible: isFloor && isSmall && !buried,
    },
    { key: "stops_lines", label: "Stops blasts along rows and columns", isPossible: true },
  ];
  return all.filter(({ key, isPossible }) => isPossible || traits[key]);
});

function setFlag(key: Flag["key"], isOn: boolean): void {
  setTraits(name, { [key]: isOn, ...(key === "loose" && { exits: false }) });
}
</script>

<template>
  <RefusalSpot class="stack">
    <h3>What it is</h3>
    <div class="row">
      <button
        v-for="(label, each) in kinds"
        :key="each"
        class="grow"
        :aria-pressed="kind === each"
        @click="setTraitsOf(stages, asKind(each))"
      >
        {{ label }}
      </button>
    </div>
    <div class="columns">
      <div class="stack">
        <p v-if="traits.loose || traits.spreads || traits.carried" class="hint">
          Only what stays in its place can be larger than one cell.
        </p>
        <div v-else class="row">
          <NumberStepper
            label="Width"
            :value="size[0]"
            :max="16"
            @set="setTraitsOf(stages, { size: [$event, size[1]] })"
          />
          wide,
          <NumberStepper
            label="Height"
            :value="size[1]"
            :max="16"
            @set="setTraitsOf(stages, { size: [size[0], $event] })"
          />
          high
        </div>
        <p v-if="stages.length > 1" class="hint">
          Its kind and size also go for {{ stages.slice(1).map(spoken).join(" and ") }}.
        </p>
      </div>
      <div>
        <CheckField
          v-for="{ key, label } in flags"
          :key
          :checked="Boolean(traits[key])"
          @set="setFlag(key, $event)"
          >{{ label }}</CheckField
        >
      </div>
    </div>
  </RefusalSpot>
</template>
