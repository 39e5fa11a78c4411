// Paints a draw list on a canvas, in its device pixels. It knows nothing of the game.
import { ownFont } from "./art.ts";
import { directionOf } from "./direction.ts";
import {
  choosePictures,
  type Drawing,
  type RoundedRect,
  type Sprite,
  type Text,
} from "./drawings.ts";
import { contextOf, cssColor, Rasters, white } from "./rasters.ts";
import { spriteImage, theme } from "./theme.ts";

const { round, min, max } = Math;
/** Quicksand's, as a share of its size. */
const ownCapitalHeight = 0.7;

/** White is replaced only in text. Elsewhere it is light, or the lack of a tint. */
function recolored(drawing: Drawing): Drawing {
  const color = theme.colors.get(drawing.color);
  const stays = color === undefined || (drawing.color === white && drawing.kind !== "text");
  return stays ? drawing : { ...drawing, color };
}

/** The browser takes each character from the first of these fonts that has it, or any other. */
function fontOf(size: number): string {
  const themed = theme.font ? `"${theme.font.family}", ` : "";
  return `700 ${size}px ${themed}"${ownFont}", sans-serif`;
}

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #rasters = new Rasters();
  #theme = theme;

  /** Await `loadArt` before painting. */
  constructor(canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas);
  }

  paint(drawings: readonly Drawing[]): void {
    const context = this.#context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    if (this.#theme !== theme) this.forgetRasters();
    this.#theme = theme;
    const has = (name: string): boolean => spriteImage(name) !== undefined;
    for (const drawing of choosePictures(drawings, has).map(recolored)) {
      if (drawing.opacity <= 0) continue;
      context.globalAlpha = min(drawing.opacity, 1);
      if (drawing.kind === "sprite") this.#sprite(drawing);
      else if (drawing.kind === "rect") this.#rect(drawing);
      else this.#text(drawing);
    }
    this.#rasters.endFrame();
  }

  /** For when the sizes have changed, or the browser has dropped its canvases. */
  forgetRasters(): void {
    this.#rasters.clear();
  }

  #sprite(sprite: Sprite): void {
    const { clip, turn } = sprite;
    if (min(sprite.width, sprite.height) < 0.5) return;
    const raster = this.#rasters.sprite(
      sprite.name,
      round(sprite.width),
      round(sprite.height),
      sprite.color,
    );
    const [width, height] = [raster.width * sprite.scaleX, raster.height * sprite.scaleY];
    if (min(width, height) < 0.5) return;
    const [x, y] = [sprite.x + sprite.width / 2, sprite.y + sprite.height / 2];

    const context = this.#context;
    if (clip) {
      context.save();
      context.beginPath();
      context.rect(round(clip.x), round(clip.y), round(clip.width), round(clip.height));
      context.clip();
    }
    if (turn === 0) {
      context.drawImage(
        raster,
        round(x - width / 2),
        round(y - height / 2),
        round(width),
        round(height),
      );
    } else {
      context.translate(x, y);
      context.rotate(turn);
      context.drawImage(raster, -width / 2, -height / 2, width, height);
      context.resetTransform();
    }
    if (clip) context.restore();
  }

  #rect(rect: RoundedRect): void {
    const context = this.#context;
    const { blur, stroke } = rect;
    const [x, y, width, height] = [
      round(rect.x),
      round(rect.y),
      round(rect.width),
      round(rect.height),
    ];
    if (min(width, height) <= stroke) return;
    if (blur >= 1) {
      const shadow = this.#rasters.shadow(rect);
      context.drawImage(shadow, x - blur, y - blur, width + 2 * blur, height + 2 * blur);
      return;
    }
    const inset = stroke / 2;
    context.beginPath();
    context.roundRect(
      x + inset,
      y + inset,
      width - stroke,
      height - stroke,
      max(0, rect.radius - inset),
    );
    if (stroke > 0) {
      context.lineWidth = stroke;
      context.strokeStyle = cssColor(rect.color);
      context.stroke();
    } else {
      context.fillStyle = cssColor(rect.color);
      context.fill();
    }
  }

  #text({ text, x, y, size: wanted, maxWidth, color, align }: Text): void {
    const context = this.#context;
    let size = max(1, round(wanted));
    context.font = fontOf(size);
    const width = maxWidth > 0 ? context.measureText(text).width : 0;
    if (width > maxWidth) {
      size = max(1, Math.floor((size * maxWidth) / width));
      context.font = fontOf(size);
    }
    const capital = theme.font
      ? context.measureText("H").actualBoundingBoxAscent
      : size * ownCapitalHeight;
    context.direction = directionOf(text);
    context.textAlign = align;
    context.fillStyle = cssColor(color);
    context.fillText(text, round(x), round(y + capital / 2));
  }
}
