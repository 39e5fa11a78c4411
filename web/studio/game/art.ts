// The theme and the icon that the pack names. The Studio's boards are shown with that theme.
import { shallowRef, watch } from "vue";
import { setTheme } from "../../board/theme.ts";
import type { Files } from "../../game/bundle.ts";
import { themeFiles } from "../engine/bundles.ts";
import type { PackFacts } from "../engine/types.ts";
import { readArt } from "../io/server.ts";
import { packFacts } from "../state/pack-file.ts";
import { folderToken } from "../state/place.ts";
import { storedArt } from "./art-store.ts";
import { sentencesOf } from "./problems.ts";

/** Why the theme is not shown, if it is not. */
export const artErrors = shallowRef<string[]>([]);
const shownTheme = shallowRef<Files>(new Map());

/** An effect that calls this runs again when the theme has changed. */
export const followTheme = (): unknown => shownTheme.value;

/** With its slash; empty at the top. */
export const asFolder = (path: string): string => (path === "." ? "" : `${path}/`);

export const isArtOf = (
  { theme, icon }: Pick<PackFacts, "theme" | "icon">,
  path: string,
): boolean => path === icon || (theme !== null && path.startsWith(asFolder(theme)));

/** By their paths in the project. */
export async function packArt(): Promise<Files> {
  const { theme = null, icon = null } = packFacts.value ?? {};
  if (theme === null && icon === null) return new Map();
  if (folderToken) return readArt(theme ?? "", icon ?? "");
  return new Map([...(await storedArt())].filter(([path]) => isArtOf({ theme, icon }, path)));
}

const isSame = (files: Files, others: Files): boolean =>
  files.size === others.size &&
  [...files].every(([path, bytes]) => {
    const other = others.get(path);
    return other?.length === bytes.length && bytes.every((byte, place) => byte === other[place]);
  });

async function show(files: Files): Promise<void> {
  if (isSame(files, shownTheme.value)) return;
  await setTheme(Object.fromEntries(files));
  shownTheme.value = files;
}

async function readAndShow(): Promise<Files> {
  try {
    const theme = packFacts.value?.theme;
    const art = await packArt();
    await show(theme ? await themeFiles(art, theme) : new Map<string, never>());
    artErrors.value = [];
    return art;
  } catch (error) {
    artErrors.value = sentencesOf(error, packFacts.value?.theme ?? "");
    await show(new Map());
    return new Map();
  }
}

let latest = Promise.resolve<Files>(new Map());

/** Gives the files, unless there are `artErrors`. */
export const refreshArt = (): Promise<Files> => (latest = latest.then(readAndShow));

export function keepArt(): void {
  watch([() => packFacts.value?.theme, () => packFacts.value?.icon], refreshArt, {
    immediate: true,
  });
  // Pictures are changed in another program, or in another tab.
  window.addEventListener("focus", () => void refreshArt());
}
