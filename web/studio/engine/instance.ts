// Starts studio.wasm, in the page or in a worker.
import { Engine } from "../../lib/engine.ts";
import { imports } from "../../lib/loader.ts";

export async function instantiate(
  module: WebAssembly.Module,
  progress: (trial: number) => void = () => undefined,
): Promise<Engine> {
  return new Engine(await WebAssembly.instantiate(module, { ...imports, studio: { progress } }));
}
