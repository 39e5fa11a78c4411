// The theme that every board on the page is shown with. See docs/themes.md.
import { ownSprite } from "./art.ts";
import { readTheme, type Theme, type ThemeFiles } from "./theme-files.ts";

export type { ThemeFiles };

const plain: Theme = { pictures: new Map(), colors: new Map(), sounds: new Map() };

/** Each change makes a new object. */
export let theme = plain;
/** Fires "change" after each change, for whatever must be drawn again. */
export const themeEvents = new EventTarget();

let queue: Promise<unknown> = Promise.resolve();

function show(next: Theme): void {
  if (theme.font) document.fonts.delete(theme.font);
  if (next.font) document.fonts.add(next.font);
  theme = next;
  themeEvents.dispatchEvent(new Event("change"));
}

/** Changes happen in the order of the calls, however long each takes to decode. */
function change(files: ThemeFiles, base: () => Theme): Promise<void> {
  const done = queue.then(async () => {
    const [under, over] = [base(), await readTheme(files)];
    show({
      ...under,
      ...over,
      pictures: new Map([...under.pictures, ...over.pictures]),
      colors: new Map([...under.colors, ...over.colors]),
      sounds: new Map([...under.sounds, ...over.sounds]),
    });
  });
  queue = done.catch(() => undefined);
  return done;
}

/**
 * Gives the page's boards your own pictures, colors, font and sounds, on top of any that they have.
 * If one file is wrong, none is taken.
 */
export function loadTheme(files: ThemeFiles): Promise<void> {
  return change(files, () => theme);
}

/** The same, in place of any theme that they have. `setTheme({})` brings back the game's own look. */
export function setTheme(files: ThemeFiles): Promise<void> {
  return change(files, () => plain);
}

/** By its name, as in "gems/red". */
export function spriteImage(name: string): HTMLImageElement | undefined {
  return theme.pictures.get(name) ?? ownSprite(name);
}
