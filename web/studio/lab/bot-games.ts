// Finds a game of the playtest that the bot won or lost, and shows it.
import { ref } from "vue";
import { showReplay } from "../state/dialog.ts";
import { notify, reportError } from "../state/notices.ts";
import { current } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { whole } from "../ui/words.ts";
import { gamesOf } from "./estimates.ts";
import { onOwnWorker, Stopped } from "./lab-worker.ts";
import { chosenSeat } from "./players.ts";

export const searching = ref(false);
let search = new AbortController();

export async function watchBot(won: boolean, firstGame = 0): Promise<void> {
  const text = current.value.shown?.text ?? "";
  const { bot, name } = chosenSeat.value;
  const { seed } = settings;
  const games = gamesOf(bot);
  const verb = won ? "wins" : "loses";
  search.abort();
  const { signal } = (search = new AbortController());
  searching.value = true;
  try {
    const { game, replay } = await onOwnWorker(signal, (lab) =>
      lab.findGame(text, { bot, seed, games, first_game: firstGame }, won),
    );
    if (game === null) notify(`The ${name} bot ${verb} none of ${whole(games)} games.`);
    else showReplay(replay, `The ${name} bot ${verb}`, () => void watchBot(won, game + 1));
  } catch (error) {
    if (!(error instanceof Stopped)) reportError("The bot cannot play", error);
  } finally {
    searching.value &&= signal.aborted;
  }
}
