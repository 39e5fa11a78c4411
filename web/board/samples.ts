// Sound as the engine makes it.
import { engine } from "../lib/loader.ts";

export const sampleRate = 44_100;

export function floats(name: string, request: object): Float32Array<ArrayBuffer> {
  return new Float32Array(engine().bytes(name, JSON.stringify(request)).buffer);
}
