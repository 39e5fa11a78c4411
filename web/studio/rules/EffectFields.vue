<!-- The controls of one effect, which depend on its kind. The slot shows what flyers carry. -->
<script setup lang="ts">
import { computed } from "vue";
import CheckField from "../ui/CheckField.vue";
import AreaField from "./AreaField.vue";
import ChoiceField from "./ChoiceField.vue";
import ChoicesField from "./ChoicesField.vue";
import { elements } from "./level.ts";
import NameChoice from "./NameChoice.vue";
import { labeled, specialOptions } from "./names.ts";
import NumberStepper from "./NumberStepper.vue";
import { newCounter } from "./offers.ts";
import type { Effect, EffectOwner } from "./types.ts";
import { countersIn } from "./uses.ts";

const { effect, owner } = defineProps<{ effect: Effect; owner: EffectOwner }>();
const emit = defineEmits<{ change: [change: Effect] }>();

const ifPartner = (label: string): Record<string, string> =>
  owner.partner === "special" ? { partner: label } : {};

const products = computed(() => [...labeled(ifPartner("the partner")), ...specialOptions.value]);
const cargoes = computed(() =>
  labeled({
    hit: "hits one cell",
    effects: "does this where it lands",
    ...ifPartner("does what the partner does"),
  }),
);
const cargo = computed(() => (Array.isArray(effect.does) ? "effects" : (effect.does ?? "hit")));

function change(keys: Effect): void {
  emit("change", keys);
}

function setCargo(kind: string): void {
  if (kind === "effects") change({ does: [{ blast: { box: 3 } }] });
  else change({ does: kind === "partner" ? kind : undefined });
}
</script>

<template>
  <AreaField v-if="effect.blast" :area="effect.blast" :owner @set="change({ blast: $event })">
    <CheckField
      :checked="effect.as === 'match'"
      @set="change({ as: $event ? 'match' : undefined })"
    >
      Its gems damage what is beside them, as a match does
    </CheckField>
  </AreaField>
  <template v-else-if="effect.fly">
    <div class="row wrap">
      <NumberStepper label="Flyers" :value="effect.fly" :max="64" @set="change({ fly: $event })" />
      {{ effect.fly === 1 ? "flyer, which" : "flyers, each of which" }}
      <ChoiceField label="What a flyer does" :value="cargo" :options="cargoes" @set="setCargo" />
    </div>
    <slot />
  </template>
  <AreaField
    v-else-if="effect.convert"
    :area="effect.convert"
    :owner
    @set="change({ convert: $event })"
  >
    <div class="row wrap">
      Its gems turn into
      <ChoiceField
        label="What the gems turn into"
        :value="effect.to ?? ''"
        :options="products"
        @set="change({ to: $event })"
      />
    </div>
    <p class="hint">Then a blast covers the area, and sets them off.</p>
  </AreaField>
  <template v-else-if="effect.place">
    <ChoicesField :choices="effect.place" :replaced="undefined" @set="change({ place: $event })" />
    <p>on</p>
    <AreaField :area="effect.in ?? 'self'" :owner @set="change({ in: $event })">
      <div class="row wrap">
        <CheckField
          :checked="effect.pick !== undefined"
          @set="change({ pick: $event ? 1 : undefined })"
        >
          Only on cells picked by chance
        </CheckField>
        <NumberStepper
          v-if="effect.pick"
          label="Cells to pick"
          :value="effect.pick"
          :max="256"
          @set="change({ pick: $event })"
        />
      </div>
    </AreaField>
  </template>
  <template v-else-if="effect.become">
    <ChoicesField
      :choices="effect.become"
      :replaced="owner.piece"
      @set="change({ become: $event })"
    />
    <CheckField
      v-if="owner.piece || effect.keep_layers"
      :checked="Boolean(effect.keep_layers)"
      @set="change({ keep_layers: $event })"
    >
      It keeps the layers that are left
    </CheckField>
  </template>
  <AreaField v-else-if="effect.move" :area="effect.move" :owner @set="change({ move: $event })">
    <p class="hint">It changes places with a plain gem there. One drawn cell gives a direction.</p>
  </AreaField>
  <div v-else class="row wrap">
    Add
    <NumberStepper label="How much it adds" :value="effect.by ?? 1" @set="change({ by: $event })" />
    to
    <NameChoice
      noun="counter"
      :value="effect.count"
      :names="countersIn(elements)"
      :fresh="newCounter()"
      @set="change({ count: $event })"
    />
  </div>
</template>
