import { reactive } from "vue";

/** What the designer last asked the generator for. Null leaves the choice to it. */
export const recipe = reactive({
  mechanics: [] as string[],
  width: null as number | null,
  height: null as number | null,
  colors: null as number | null,
  seed: null as number | null,
});
