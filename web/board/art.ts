// The sprites and the font. Internal, but for `loadTheme`.
import fontUrl from "@fontsource/quicksand/files/quicksand-latin-700-normal.woff2?no-inline";

// The map and the scenery are for the whole game alone, and stay out of the package.
const boardFiles = import.meta.glob<string>(
  "../../assets/{blockers,board,boosters,covers,effects,gems,icons,named,own,rulebooks,specials,traits}/*.svg",
  { query: "?raw", import: "default", eager: true },
);

export const fontFamily = '"Tercet Quicksand", sans-serif';

const images = new Map<string, HTMLImageElement>();
let loading: Promise<unknown> | undefined;

async function decoded(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = "data:image/svg+xml," + encodeURIComponent(svg);
  await image.decode();
  return image;
}

/** Takes the text of SVG files, by paths that end in assets/NAME.svg. */
export async function loadSprites(files: Record<string, string>): Promise<void> {
  const decodings = Object.entries(files).map(async ([path, text]) => {
    images.set(path.replace(/^.*assets\/|\.svg$/g, ""), await decoded(text));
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

const ownName =
  /^(boosters\/\w+|named\/\w+(\.(red|orange|yellow|green|blue|purple|cyan|white|[1-9]\d?))?)$/;

/**
 * Gives the page's boards your own pictures: the text of SVG files, by names such as
 * "gems/red.svg". Await it before the first board. If one picture is wrong, none is taken.
 */
export async function loadTheme(files: Record<string, string>): Promise<void> {
  await loadArt();
  const pictures = Object.entries(files).map(async ([path, text]) => {
    const name = path.toLowerCase().replace(/\.svg$/, "");
    if (!hasSprite(name) && !ownName.test(name))
      throw new RangeError(
        `The board has no picture "${path}". Pictures for a level's own names are ` +
          "named/NAME.svg, named/NAME.COLOR.svg, named/NAME.LAYERS.svg and boosters/NAME.svg.",
      );
    const image = await decoded(text).catch(() => {
      throw new TypeError(`The picture "${path}" cannot be drawn. Pass the text of an SVG file.`);
    });
    return [name, image] as const;
  });
  for (const [name, image] of await Promise.all(pictures)) images.set(name, image);
}

export function hasSprite(name: string): boolean {
  return images.has(name);
}

/** By its path in assets/, as in "gems/red". Its `src` serves any `<img>`. */
export function spriteImage(name: string): HTMLImageElement {
  const image = images.get(name);
  if (!image) throw new Error(`The sprite "${name}" is not loaded.`);
  return image;
}
