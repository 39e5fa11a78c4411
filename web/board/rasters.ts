// Sprites and soft shadows as pixels, each made once at the size that it is drawn.
import type { RoundedRect } from "./drawings.ts";
import { spriteImage } from "./theme.ts";

export const white = 0xffffff;
const framesToKeep = 600;

export function cssColor(color: number): string {
  return "#" + color.toString(16).padStart(6, "0");
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to draw on.");
  return context;
}

function blank(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

function tinted(plain: HTMLCanvasElement, tint: number): HTMLCanvasElement {
  const context = blank(plain.width, plain.height);
  // Multiplying is exact only on opaque pixels, so the picture is piled up until it is opaque.
  context.drawImage(plain, 0, 0);
  for (let doubling = 0; doubling < 4; doubling++) context.drawImage(context.canvas, 0, 0);
  context.globalCompositeOperation = "multiply";
  context.fillStyle = cssColor(tint);
  context.fillRect(0, 0, plain.width, plain.height);
  context.globalCompositeOperation = "destination-in";
  context.drawImage(plain, 0, 0);
  return context.canvas;
}

export class Rasters {
  readonly #kept = new Map<string, { canvas: HTMLCanvasElement; frame: number }>();
  #frame = 0;

  /** As large as fits in the box, in the picture's own proportions. */
  sprite(name: string, width: number, height: number, tint = white): HTMLCanvasElement {
    return this.#get(`${name} ${width} ${height} ${tint}`, () => {
      if (tint !== white) return tinted(this.sprite(name, width, height), tint);
      const image = spriteImage(name);
      if (!image) throw new Error(`The sprite "${name}" is not loaded.`);
      const scale = Math.min(width / image.width, height / image.height);
      const context = blank(
        Math.ceil(image.width * scale - 0.01) || 1,
        Math.ceil(image.height * scale - 0.01) || 1,
      );
      context.imageSmoothingQuality = "high";
      context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
      return context.canvas;
    });
  }

  /** To be stretched over the box and its blur. A blur loses nothing by being made small. */
  shadow(rect: RoundedRect): HTMLCanvasElement {
    const blur = Math.min(rect.blur, 8);
    const shrunk = (length: number): number => Math.round((length * blur) / rect.blur);
    const [width, height, radius] = [shrunk(rect.width), shrunk(rect.height), shrunk(rect.radius)];
    return this.#get(`${width} ${height} ${radius} ${blur} ${rect.color}`, () => {
      const context = blank(width + 2 * blur, height + 2 * blur);
      // The shape lies off the canvas, and only its shadow falls on it.
      context.shadowOffsetX = context.canvas.width;
      context.shadowBlur = 0.8 * blur;
      context.shadowColor = cssColor(rect.color);
      context.roundRect(blur - context.canvas.width, blur, width, height, radius);
      context.fill();
      return context.canvas;
    });
  }

  endFrame(): void {
    if (++this.#frame % 60 !== 0) return;
    for (const [key, { frame }] of this.#kept)
      if (frame + framesToKeep < this.#frame) this.#kept.delete(key);
  }

  clear(): void {
    this.#kept.clear();
  }

  #get(key: string, make: () => HTMLCanvasElement): HTMLCanvasElement {
    let entry = this.#kept.get(key);
    if (!entry) this.#kept.set(key, (entry = { canvas: make(), frame: 0 }));
    entry.frame = this.#frame;
    return entry.canvas;
  }
}
