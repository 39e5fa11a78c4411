// Loads the WebAssembly module, once in each page, worker or process.
import { Engine } from "./engine.ts";
import { fileImports } from "./files.ts";
import { botImports } from "./own-bot.ts";

/** The address of tercet.wasm, its bytes, or the compiled module. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

interface NodeFiles {
  readFile(address: URL): Promise<BufferSource>;
}

// The C library links these in, but the engine has no files.
const badFile = (): number => 8;
export const imports = {
  tercet: { ...fileImports, ...botImports },
  wasi_snapshot_preview1: { fd_close: badFile, fd_seek: badFile, fd_write: badFile },
};

let loading: Promise<void> | undefined;
let loaded: Engine | undefined;

/** The name is a parameter so that a bundler for browsers does not look for the module. */
function importFromNode(name: "node:fs/promises"): Promise<NodeFiles> {
  return import(/* @vite-ignore */ /* webpackIgnore: true */ name);
}

async function read(address: string | URL): Promise<BufferSource> {
  // Node cannot fetch a file.
  if (String(address).startsWith("file:") && typeof process === "object")
    return (await importFromNode("node:fs/promises")).readFile(new URL(address));
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${String(response.status)}.`);
  return response.arrayBuffer();
}

async function load(source: WasmSource): Promise<void> {
  const isAddress = typeof source === "string" || source instanceof URL;
  try {
    const code = isAddress ? await read(source) : source;
    const module = code instanceof WebAssembly.Module ? code : await WebAssembly.compile(code);
    loaded = new Engine(await WebAssembly.instantiate(module, imports));
  } catch (cause) {
    const name = isAddress ? String(source) : "tercet.wasm";
    throw new Error(`Cannot load ${name}: ${(cause as Error).message}`, { cause });
  }
}

/** Loads the engine. Await it before any other call. Once it has succeeded, it does nothing. */
export async function init(source?: WasmSource): Promise<void> {
  loading ??= load(
    source ?? new URL("../../build/wasm/bin/tercet.wasm?no-inline", import.meta.url),
  );
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    throw error;
  }
}

export function engine(): Engine {
  if (!loaded) throw new Error("Tercet is not loaded yet. Call `await init()` first.");
  return loaded;
}

/** The engine's version, as "MAJOR.MINOR.PATCH". */
export function version(): string {
  return engine().string(engine().exports.tercet_version());
}
