// The game's own sprites and font. Internal.
import fontData from "@fontsource/quicksand/files/quicksand-latin-700-normal.woff2?inline";

// The map and the scenery are for the whole game alone, and stay out of the package.
const boardFiles = import.meta.glob<string>(
  "../../assets/{blockers,board,boosters,covers,effects,gems,icons,named,own,rulebooks,specials,traits}/*.svg",
  { query: "?raw", import: "default", eager: true },
);

export const ownFont = "Tercet Quicksand";

const images = new Map<string, HTMLImageElement>();
let loading: Promise<unknown> | undefined;

/** As an image, SVG can run no script and can load nothing. Never put it in the page itself. */
export async function decodeImage(dataUrl: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = dataUrl;
  await image.decode();
  return image;
}

export function svgUrl(svg: string): string {
  return "data:image/svg+xml," + encodeURIComponent(svg);
}

/** Takes the text of SVG files, by paths that end in assets/NAME.svg. */
export async function loadSprites(files: Record<string, string>): Promise<void> {
  const decodings = Object.entries(files).map(async ([path, text]) => {
    images.set(path.replace(/^.*assets\/|\.svg$/g, ""), await decodeImage(svgUrl(text)));
  });
  await Promise.all(decodings);
}

async function loadFont(): Promise<void> {
  // As bytes, the font needs nothing from a bundler or from a Content Security Policy.
  const base64 = fontData.slice(fontData.indexOf(",") + 1);
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const font = new FontFace(ownFont, bytes, { weight: "700" });
  document.fonts.add(font);
  // Text can do with the system's font.
  await font.load().catch(() => undefined);
}

/** Loads all that a board draws, once. */
export async function loadArt(): Promise<void> {
  await (loading ??= Promise.all([loadSprites(boardFiles), loadFont()]));
}

/** By its path in assets/, as in "gems/red". */
export function ownSprite(name: string): HTMLImageElement | undefined {
  return images.get(name);
}
