import { createApp } from "vue";
import { loadArt } from "../board/art.ts";
import { loadEngine } from "./engine/calls.ts";
import { openLink } from "./io/links.ts";
import { startEstimates } from "./lab/estimates.ts";
import { followShortcuts } from "./shortcuts.ts";
import { keepSettings } from "./state/settings.ts";
import { keepDrafts } from "./state/store.ts";
import StudioApp from "./StudioApp.vue";
import { messageOf } from "./ui/words.ts";

try {
  await Promise.all([loadEngine(), loadArt()]);
  keepSettings();
  keepDrafts();
  await openLink();
  window.addEventListener("hashchange", () => void openLink());
  startEstimates();
  followShortcuts();
  createApp(StudioApp).mount("#studio");
} catch (error) {
  document
    .querySelector("#loading")
    ?.replaceChildren(`The Studio cannot start, but your drafts are safe. ${messageOf(error)}`);
}
