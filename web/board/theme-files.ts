// Decodes a theme's files. src/play/theme checks them more closely, for those who make one.
import { engine, init } from "../lib/loader.ts";
import { decodeImage, loadArt, ownSprite, svgUrl } from "./art.ts";
import { sampleRate } from "./samples.ts";

/** By their paths in the theme's folder, such as "gems/red.png". SVG and JSON may be text. */
export type ThemeFiles = Record<string, string | Uint8Array | ArrayBuffer>;

export interface Theme {
  pictures: Map<string, HTMLImageElement>;
  /** By the usual color that each replaces. */
  colors: Map<number, number>;
  /** By the number of their kind. */
  sounds: Map<number, AudioBuffer>;
  music?: AudioBuffer;
  font?: FontFace;
}

interface File {
  path: string;
  content: Blob;
}

const ownName =
  /^(boosters\/\w+|named\/\w+(\.(red|orange|yellow|green|blue|purple|cyan|white|[1-9]\d?))?)$/;
/** A board alone has none of these, and can still take a whole game's theme. */
const screenName = /^(map|scenery)\/[\w-]+$/;
const hiddenOrText = /(^|\/)\.|\.txt$/;
const meantAsPicture = /\.(svg|png|jpe?g|webp|gif)$|^[^.]+\/[^.]+$/;

function dataUrl(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => {
      resolve(reader.result as string);
    };
    reader.onerror = reject;
    reader.readAsDataURL(content);
  });
}

/** The desktop draws SVG that does not name its namespace, and a browser does not. */
function withNamespace(svg: string): string {
  return svg.replace(/<svg(?![^>]*\sxmlns\s*=)/, '$& xmlns="http://www.w3.org/2000/svg"');
}

async function readPicture({ path, content }: File): Promise<HTMLImageElement> {
  const isPng = /\.png$/i.test(path);
  const url = isPng
    ? await dataUrl(new Blob([content], { type: "image/png" }))
    : svgUrl(withNamespace(await content.text()));
  return decodeImage(url).catch(() => {
    const wanted = isPng ? "bytes of a PNG" : "text of an SVG";
    throw new TypeError(`The picture "${path}" cannot be drawn. Pass the ${wanted} file.`);
  });
}

async function addSound(theme: Theme, lowercase: string, { path, content }: File): Promise<void> {
  await init();
  const names = engine().text("play_sound_names").split(" ");
  const kind = names.findIndex((name) => lowercase === `sounds/${name}.wav`);
  if (kind < 0 && lowercase !== "sounds/music.wav")
    throw new RangeError(`The game has no sound "${path}". Sounds are sounds/NAME.wav.`);
  // This kind of context needs no gesture.
  const decoder = new OfflineAudioContext(1, 1, sampleRate);
  const sound = await decoder.decodeAudioData(await content.arrayBuffer()).catch(() => {
    throw new TypeError(`The sound "${path}" cannot be played. Pass the bytes of a WAV file.`);
  });
  if (kind < 0) theme.music = sound;
  else theme.sounds.set(kind, sound);
}

async function addFont(theme: Theme, { path, content }: File): Promise<void> {
  // Taken as bold, so that the browser does not thicken it.
  const font = new FontFace("TercetTheme", await content.arrayBuffer(), { weight: "700" });
  theme.font = await font.load().catch(() => {
    throw new TypeError(`The font "${path}" cannot be read. Pass the bytes of a TTF or OTF file.`);
  });
}

async function addSettings(theme: Theme, json: File, files: Map<string, File>): Promise<void> {
  const [text] = await Promise.all([json.content.text(), init()]);
  const settings = engine().json("play_theme_json", text) as {
    colors: [number, number][];
    font: string;
  };
  theme.colors = new Map(settings.colors);
  if (!settings.font) return;
  const font = files.get(settings.font);
  if (!font) throw new RangeError(`The theme has no font "${settings.font}".`);
  await addFont(theme, font);
}

export async function readTheme(given: ThemeFiles): Promise<Theme> {
  await loadArt();
  const theme: Theme = { pictures: new Map(), colors: new Map(), sounds: new Map() };
  const files = new Map<string, File>();
  for (const [path, content] of Object.entries(given))
    files.set(path.toLowerCase(), { path, content: new Blob([content as BlobPart]) });

  const readings = [...files].map(async ([lowercase, file]) => {
    const name = lowercase.replace(/\.(svg|png)$/, "");
    if (ownSprite(name) || ownName.test(name) || screenName.test(name)) {
      theme.pictures.set(name, await readPicture(file));
    } else if (lowercase === "theme.json") {
      await addSettings(theme, file, files);
    } else if (hiddenOrText.test(lowercase)) {
      return;
    } else if (/^sounds\/|\.wav$/.test(lowercase)) {
      await addSound(theme, lowercase, file);
    } else if (meantAsPicture.test(lowercase)) {
      throw new RangeError(
        `The board has no picture "${file.path}". Pictures for a level's own names are ` +
          "named/NAME.svg, named/NAME.COLOR.svg, named/NAME.LAYERS.svg and boosters/NAME.svg.",
      );
    }
  });
  await Promise.all(readings);
  return theme;
}
