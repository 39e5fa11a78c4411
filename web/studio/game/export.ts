// Export game: the zip file that `tercet publish` writes.
import { zipSync } from "fflate";
import { fetchBytes, type Files } from "../../game/bundle.ts";
import { download } from "../../game/download.ts";
import { publishedSite } from "../engine/bundles.ts";
import { notify } from "../state/notices.ts";
import { packPlaces } from "../state/pack-file.ts";
import { allFiles, kept, needPackFile } from "../state/pack.ts";
import { counted } from "../ui/words.ts";
import { artErrors, refreshArt } from "./art.ts";
import { sentencesOf } from "./problems.ts";

const shellIndex = "game-shell.json";
const ofSite = (path: string): Promise<Uint8Array<ArrayBuffer>> =>
  fetchBytes(new URL(`../${path}`, location.href));

async function fetchShell(): Promise<Files> {
  const index = await ofSite(shellIndex);
  const { files } = JSON.parse(new TextDecoder().decode(index)) as { files: string[] };
  const others = await Promise.all(files.map(async (path) => [path, await ofSite(path)] as const));
  return new Map([[shellIndex, index], ...others]);
}

function zipped(site: Files): Uint8Array<ArrayBuffer> {
  const [unix, readableFile] = [3, 0o100644 << 16];
  const options = { mtime: new Date(1980, 0, 1), os: unix, attrs: readableFile };
  return new Uint8Array(zipSync(Object.fromEntries(site), options));
}

function reportExported(zip: string, packPath: string): void {
  const unlisted = kept.value.length - packPlaces.value.size;
  const more =
    unlisted > 0 ? ` It lacks ${counted(unlisted, "level")} that ${packPath} does not list.` : "";
  notify(`Exported ${zip}.${more}`);
}

/** Gives the errors that kept it from being exported, if there are any. */
export async function exportGame(): Promise<string[]> {
  const pack = needPackFile();
  const project = await refreshArt();
  if (artErrors.value.length > 0) return artErrors.value;
  for (const { path, text } of allFiles.value) project.set(path, new TextEncoder().encode(text));
  try {
    const shell = await fetchShell().catch((cause: unknown) => {
      throw new Error("The game's page cannot be fetched from the Studio's site.", { cause });
    });
    const { zip, site } = await publishedSite(project, pack.path, shell);
    download(zip, zipped(site));
    reportExported(zip, pack.path);
    return [];
  } catch (error) {
    return sentencesOf(error, pack.path);
  }
}
