// Small pictures in the game's art. One painter draws them all, so that they share its rasters.
import { unpackDrawings } from "../../board/drawings.ts";
import { Painter } from "../../board/painter.ts";

const easel = document.createElement("canvas");
const painter = new Painter(easel);

export function showPicture(
  canvas: HTMLCanvasElement,
  side: number,
  drawings: Uint8Array<ArrayBuffer>,
): void {
  if (easel.width < side) easel.width = easel.height = side;
  canvas.width = canvas.height = side;
  painter.paint(unpackDrawings(drawings));
  canvas.getContext("2d")?.drawImage(easel, 0, 0);
}
