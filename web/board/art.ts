// The sprites and the font. Internal.
import fontUrl from "@fontsource/quicksand/files/quicksand-latin-700-normal.woff2?no-inline";

// The map and the scenery are for the whole game alone, and stay out of the package.
const boardFiles = import.meta.glob<string>(
  "../../assets/{blockers,board,covers,effects,gems,icons,own,specials}/*.svg",
  { query: "?raw", import: "default", eager: true },
);

export const fontFamily = '"Tercet Quicksand", sans-serif';

const images = new Map<string, HTMLImageElement>();
let loading: Promise<unknown> | undefined;

/** Takes the text of SVG files, by paths that end in assets/NAME.svg. */
export async function loadSprites(files: Record<string, string>): Promise<void> {
  const decodings = Object.entries(files).map(([path, text]) => {
    const image = new Image();
    image.src = "data:image/svg+xml," + encodeURIComponent(text);
    images.set(path.replace(/^.*assets\/|\.svg$/g, ""), image);
    return image.decode();
  });
  await Promise.all(decodings);
}

async function loadFont(): Promise<void> {
  const font = new FontFace("Tercet Quicksand", `url("${fontUrl}")`, { weight: "700" });
  document.fonts.add(font);
  // Text can do with the system's font.
  await font.load().catch(() => undefined);
}

/** Loads all that a board draws, once. */
export async function loadArt(): Promise<void> {
  await (loading ??= Promise.all([loadSprites(boardFiles), loadFont()]));
}

/** By its path in assets/, as in "gems/red". Its `src` serves any `<img>`. */
export function spriteImage(name: string): HTMLImageElement {
  const image = images.get(name);
  if (!image) throw new Error(`The sprite "${name}" is not loaded.`);
  return image;
}
