import { createApp } from "vue";
import { loadArt } from "../board/art.ts";
import { loadEngine } from "./engine/calls.ts";
import { keepArt } from "./game/art.ts";
import { openLink } from "./io/links.ts";
import { startEstimates } from "./lab/estimates.ts";
import { keepRates } from "./pack/rates.ts";
import { followShortcuts } from "./shortcuts.ts";
import { keepFolder } from "./state/folder.ts";
import { keepGlances } from "./state/glances.ts";
import { admitPlaceholderOnChange } from "./state/pack.ts";
import { folderToken } from "./state/place.ts";
import { keepSettings } from "./state/settings.ts";
import { keepDrafts } from "./state/store.ts";
import StudioApp from "./StudioApp.vue";
import { messageOf } from "./ui/words.ts";

try {
  await Promise.all([loadEngine(), loadArt()]);
  keepSettings();
  if (folderToken) await keepFolder();
  else keepDrafts();
  admitPlaceholderOnChange();
  keepGlances();
  keepArt();
  await openLink();
  window.addEventListener("hashchange", () => void openLink());
  startEstimates();
  keepRates();
  followShortcuts();
  createApp(StudioApp).mount("#studio");
} catch (error) {
  document
    .querySelector("#loading")
    ?.replaceChildren(`The Studio cannot start, but your drafts are safe. ${messageOf(error)}`);
}
