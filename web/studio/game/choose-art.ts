// Brings a theme or an icon into the browser's store, from files that the designer has chosen.
import type { Files } from "../../game/bundle.ts";
import type { PackFacts } from "../engine/types.ts";
import { pathOf, plainPath } from "../io/file-names.ts";
import { storeArt } from "./art-store.ts";
import { asFolder, isArtOf } from "./art.ts";

/** That of a theme. */
const maxArtBytes = 64 << 20;
const tooLarge = "The theme is over the limit of 64 MiB in all.";

/** Also kinds that a theme refuses, so that it can say why. */
export const isArtName = (path: string): boolean =>
  /(\.(svg|png|jpe?g|webp|gif|wav|ogg|mp3|flac|m4a|opus|[to]tf|ttc|woff2?|txt)|(^|\/)theme\.json)$/i.test(
    path,
  ) && !/(^|\/)\./.test(path);

async function readWanted(files: File[], isWanted: (path: string) => boolean): Promise<Files> {
  const wanted = files.filter((file) => isWanted(plainPath(pathOf(file))));
  if (wanted.reduce((sum, { size }) => sum + size, 0) > maxArtBytes) throw new Error(tooLarge);
  const art: Files = new Map();
  for (const file of wanted)
    art.set(plainPath(pathOf(file)), new Uint8Array(await file.arrayBuffer()));
  return art;
}

async function unzipWanted(file: File, isWanted: (path: string) => boolean): Promise<Files> {
  const { unzip } = await import("../io/zip.ts");
  const archive = new Uint8Array(await file.arrayBuffer());
  const entries = await unzip(archive, (path) => isWanted(plainPath(path)), maxArtBytes);
  if (!entries) throw new Error(tooLarge);
  return new Map(entries.map(([path, bytes]) => [plainPath(path), bytes]));
}

const moved = (art: Files, from: string, to: string): Files =>
  new Map([...art].map(([path, bytes]) => [to + path.slice(from.length), bytes]));

/** For a pack among these files, or in a zip file among them. Its paths are stored without `top`. */
export async function takeArtOfPack(pack: PackFacts, chosen: File[], top: string): Promise<void> {
  if (pack.theme === null && pack.icon === null) return;
  const isWanted = (path: string): boolean => isArtName(path) && isArtOf(pack, path);
  const zips = chosen.filter(({ name }) => /\.zip$/i.test(name));
  const parts = [readWanted(chosen, isWanted), ...zips.map((zip) => unzipWanted(zip, isWanted))];
  const art = new Map((await Promise.all(parts)).flatMap((part) => [...part]));
  if (art.size > 0) await storeArt(moved(art, top, ""), (path) => isArtOf(pack, top + path));
}

/** The files of one chosen folder become the theme at that path. */
export async function takeTheme(chosen: File[], theme: string): Promise<void> {
  const art = await readWanted(chosen, isArtName);
  const top = /^[^/]*\//.exec([...art.keys()][0] ?? "")?.[0];
  if (top === undefined) throw new Error("The folder has no picture, sound or theme.json.");
  const folder = asFolder(theme);
  await storeArt(moved(art, top, folder), (path) => path.startsWith(folder));
}

export async function takeIcon(chosen: File, icon: string): Promise<void> {
  const bytes = new Uint8Array(await chosen.arrayBuffer());
  await storeArt(new Map([[icon, bytes]]), (path) => path === icon);
}
