// A draw list, as src/play/draw/draw_list.hpp describes it and web/wasm/play_frame.cpp packs it.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Ink {
  opacity: number;
  /** 0xRRGGBB. For a sprite, its tint. */
  color: number;
}

export interface Sprite extends Ink, Box {
  kind: "sprite";
  name: string;
  scaleX: number;
  scaleY: number;
  turn: number;
  clip: Box | undefined;
  companions: number;
  standIns: number;
}

export interface RoundedRect extends Ink, Box {
  kind: "rect";
  radius: number;
  stroke: number;
  blur: number;
}

export interface Text extends Ink {
  kind: "text";
  text: string;
  x: number;
  y: number;
  size: number;
  maxWidth: number;
  align: "center" | "left";
}

export type Drawing = Sprite | RoundedRect | Text;

const rowLength = 17;
const decoder = new TextDecoder();

export function unpackDrawings({ buffer }: Uint8Array<ArrayBuffer>): Drawing[] {
  const count = new DataView(buffer).getFloat32(0, true);
  const rows = new Float32Array(buffer, 0, (count + 1) * rowLength);
  const words = JSON.parse(decoder.decode(new Uint8Array(buffer, rows.byteLength))) as string[];

  let place = 0;
  const next = (): number => rows[place++] ?? 0;
  const word = (): string => words[next()] ?? "";
  const box = (): Box => ({ x: next(), y: next(), width: next(), height: next() });

  return Array.from({ length: count }, (_, index): Drawing => {
    place = (index + 1) * rowLength;
    const [kind, opacity, color] = [next(), next(), next()];
    const { x, y, width, height } = box();
    if (kind === 1) {
      const [radius, stroke, blur] = [next(), next(), next()];
      return { kind: "rect", opacity, color, x, y, width, height, radius, stroke, blur };
    }
    if (kind === 2) {
      const [text, align] = [word(), next() ? "left" : "center"] as const;
      return { kind: "text", opacity, color, x, y, maxWidth: width, size: height, text, align };
    }
    const [name, scaleX, scaleY, turn, edges] = [word(), next(), next(), next(), box()];
    const clip = edges.width > 0 ? edges : undefined;
    return {
      kind: "sprite",
      opacity,
      color,
      x,
      y,
      width,
      height,
      name,
      scaleX,
      scaleY,
      turn,
      clip,
      companions: next(),
      standIns: next(),
    };
  });
}

/** Leaves out each picture that is lacking, and the stand-ins of each that is not. */
export function choosePictures(
  drawings: readonly Drawing[],
  has: (name: string) => boolean,
): Drawing[] {
  const chosen: Drawing[] = [];
  let resume = 0;
  drawings.forEach((drawing, index) => {
    if (index < resume) return;
    if (drawing.kind !== "sprite" || drawing.standIns === 0) {
      chosen.push(drawing);
      return;
    }
    resume = index + 1 + drawing.companions;
    if (!has(drawing.name)) return;
    chosen.push(...drawings.slice(index, resume));
    resume += drawing.standIns;
  });
  return chosen;
}
