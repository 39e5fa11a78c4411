<script setup lang="ts">
import { computed, ref } from "vue";
import type { Design } from "../engine/types.ts";
import { takeBrush } from "../state/brush.ts";
import { change } from "../state/pack.ts";
import PieceCard from "./PieceCard.vue";

const { design } = defineProps<{ design: Design }>();
const own = computed(() => design.blockers.filter((blocker) => blocker.own));
const typed = ref("");

function add(): void {
  const name = typed.value.trim().toLowerCase();
  if (!change({ kind: "name_piece", old: null, name })) return;
  takeBrush({ layer: "piece", value: name });
  typed.value = "";
}
</script>

<template>
  <section class="stack">
    <h3>Your own pieces</h3>
    <p class="hint">
      A blocker is a name and a few traits. It then serves as a brush, a goal and a spawner's piece.
    </p>
    <form class="row" @submit.prevent="add">
      <input
        v-model="typed"
        class="grow"
        aria-label="Name of a new piece"
        placeholder="ice, pearl, egg…"
        data-typed="true"
        autocapitalize="off"
        required
      />
      <button>Add</button>
    </form>
    <PieceCard v-for="piece in own" :key="piece.name" :design :piece />
  </section>
</template>
