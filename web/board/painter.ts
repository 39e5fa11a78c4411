// Paints a draw list on a canvas, in its device pixels. It knows nothing of the game.
import { fontFamily, hasSprite } from "./art.ts";
import {
  choosePictures,
  type Drawing,
  type RoundedRect,
  type Sprite,
  type Text,
} from "./drawings.ts";
import { contextOf, cssColor, Rasters } from "./rasters.ts";

const { round, min, max } = Math;
/** Quicksand's, as a share of its size. */
const capitalHeight = 0.7;

export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #rasters = new Rasters();

  /** Await `loadArt` before painting. */
  constructor(canvas: HTMLCanvasElement) {
    this.#context = contextOf(canvas);
  }

  paint(drawings: readonly Drawing[]): void {
    const context = this.#context;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    for (const drawing of choosePictures(drawings, hasSprite)) {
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
    context.font = `700 ${size}px ${fontFamily}`;
    const width = maxWidth > 0 ? context.measureText(text).width : 0;
    if (width > maxWidth) {
      size = max(1, Math.floor((size * maxWidth) / width));
      context.font = `700 ${size}px ${fontFamily}`;
    }
    context.textAlign = align;
    context.fillStyle = cssColor(color);
    context.fillText(text, round(x), round(y + (size * capitalHeight) / 2));
  }
}
