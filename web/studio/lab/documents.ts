// Downloads the pack's results as `tercet playtest` writes them.
import { ref } from "vue";
import { download } from "../../game/download.ts";
import { fileNameOf } from "../io/file-names.ts";
import { areValid, ownText } from "../io/save.ts";
import { reportError } from "../state/notices.ts";
import { inChapters } from "../state/pack-file.ts";
import { drafts } from "../state/pack.ts";
import { settings } from "../state/settings.ts";
import { targets, tolerance } from "../state/targets.ts";
import { playtestOf } from "./estimates.ts";
import { onOwnWorker } from "./lab-worker.ts";
import { chosenCalibration, chosenSeat } from "./players.ts";

type DocumentKind = "report" | "csv";

const fileNames = { report: "report.html", csv: "playtest.csv" };
const lookTime = 200;

/** While a document is being made: how many levels the bots have still to finish. */
export const levelsLeft = ref<number>();

const unfinished = (): number =>
  drafts.value.filter(
    ({ glance }) => glance.value?.played !== null && !playtestOf(glance.value?.played)?.done,
  ).length;

/** Throws if a playtest has failed, since that one would never finish. */
async function waitForBots(): Promise<void> {
  while ((levelsLeft.value = unfinished()) > 0) {
    for (const { glance, title } of drafts.value) {
      const failure = playtestOf(glance.value?.played)?.failure;
      if (failure !== undefined) throw new Error(`The playtest of ${title} failed. ${failure}`);
    }
    await new Promise((resolve) => setTimeout(resolve, lookTime));
  }
}

function request(): object {
  const levels = inChapters(drafts.value).map(({ draft, chapter }) => ({
    text: ownText(draft),
    file: fileNameOf(draft),
    name: draft.title,
    chapter,
    target: targets.value.get(draft),
    tally: playtestOf(draft.freshGlance.played)?.tally ?? "",
  }));
  const options = { bot: chosenSeat.value.bot, seed: settings.seed };
  return { options, levels, calibration: chosenCalibration.value, tolerance: tolerance.value };
}

export async function saveDocument(kind: DocumentKind): Promise<void> {
  const refusal = "Nothing was saved";
  if (!areValid(drafts.value, refusal)) return;
  try {
    await waitForBots();
    const text = JSON.stringify(request());
    const bytes = await onOwnWorker(new AbortController().signal, (lab) =>
      lab.document(kind, text),
    );
    download(fileNames[kind], bytes);
  } catch (error) {
    reportError(refusal, error);
  } finally {
    levelsLeft.value = undefined;
  }
}
