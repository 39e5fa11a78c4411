// Calls into the WebAssembly module. Internal: the package's users never see a pointer.
import { type Problem, TercetError } from "./errors.ts";

export type Pointer = number;

/** A pointer or a 64-bit number, or bytes to copy in and pass the address of. */
type Argument = Pointer | bigint | Uint8Array;

interface CoreExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(pointer: Pointer): void;
  tercet_version(): Pointer;
  tercet_free(object: Pointer): void;
}

/** Where each struct has its `json`. web/wasm/exports.cpp asserts these. */
const jsonOffsets = { error: 4, verdict: 28, hint: 8, playtest: 40 };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** The two arguments of a C function that takes text and its size. */
export function sized(text: string | Uint8Array): [Uint8Array, number] {
  const bytes = typeof text === "string" ? encoder.encode(text) : text;
  return [bytes, bytes.length];
}

export function zeroTerminated(text: string): Uint8Array {
  return encoder.encode(text + "\0");
}

/** C would stop reading at a zero, and play the first part. */
export function moveText(move: string): Uint8Array {
  return zeroTerminated(move.replaceAll("\0", "\\0"));
}

export class Engine {
  /** Cast this to an interface of your own to call a TERCET_EXPORT. */
  readonly exports: CoreExports & WebAssembly.Exports;
  readonly #result: Pointer;

  constructor(instance: WebAssembly.Instance) {
    this.exports = instance.exports as CoreExports & WebAssembly.Exports;
    this.exports._initialize();
    this.#result = this.#allocate(4);
  }

  /** Calls a TERCET_TEXT_EXPORT. */
  text(name: string, input = ""): string {
    return this.takeText(this.call(name, ...sized(input)));
  }

  /** The same, for an answer in JSON. */
  json(name: string, input = ""): unknown {
    return JSON.parse(this.text(name, input));
  }

  /** The same, for an answer in bytes. They have a buffer of their own. */
  bytes(name: string, input: string | Uint8Array = ""): Uint8Array<ArrayBuffer> {
    const text = this.call(name, ...sized(input));
    return this.#take(text, () => this.#contentOf(text).slice());
  }

  /** Calls a function that returns an error, or gives an object through its last argument. */
  call(name: string, ...values: Argument[]): Pointer {
    const run = this.exports[name] as (...values: (number | bigint)[]) => Pointer;
    const copies: Pointer[] = [];
    const copyIn = (bytes: Uint8Array): Pointer => {
      const copy = this.copyIn(bytes);
      copies.push(copy);
      return copy;
    };
    try {
      const passed = values.map((value) => (typeof value === "object" ? copyIn(value) : value));
      const error = run(...passed, this.#result);
      if (error) {
        const message = this.string(this.#word(error));
        throw new TercetError(message, this.takeJson(error, "error") as Problem[]);
      }
      return this.#word(this.#result);
    } finally {
      for (const copy of copies) this.exports.free(copy);
    }
  }

  /** The copy is yours to `free`. */
  copyIn(bytes: Uint8Array): Pointer {
    const copy = this.#allocate(bytes.length + 1);
    this.view(copy, bytes.length).set(bytes);
    return copy;
  }

  setWord(address: Pointer, value: number): void {
    new DataView(this.exports.memory.buffer).setUint32(address >>> 0, value, true);
  }

  /** Reads a `tercet_text` and frees it. */
  takeText(text: Pointer): string {
    return this.#take(text, () => decoder.decode(this.#contentOf(text)));
  }

  /** Like `call`, for a function that gives a `tercet_text` of JSON. */
  callForJson(name: string, ...values: Argument[]): unknown {
    return JSON.parse(this.takeText(this.call(name, ...values)));
  }

  /** Reads a struct's `json` and frees the struct. */
  takeJson(object: Pointer, struct: keyof typeof jsonOffsets): unknown {
    const json = this.#word(object + jsonOffsets[struct]);
    return JSON.parse(this.#take(object, () => this.string(json)));
  }

  /** Good only until the next call, which may move the memory. */
  view(start: Pointer, size?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, start >>> 0, size);
  }

  /** Text that ends in a zero byte. */
  string(start: Pointer): string {
    const rest = this.view(start);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  #word(address: Pointer): number {
    return new DataView(this.exports.memory.buffer).getUint32(address >>> 0, true);
  }

  #contentOf(text: Pointer): Uint8Array<ArrayBuffer> {
    return this.view(this.#word(text), this.#word(text + 4));
  }

  #take<Value>(object: Pointer, read: () => Value): Value {
    try {
      return read();
    } finally {
      this.exports.tercet_free(object);
    }
  }

  #allocate(size: number): Pointer {
    const pointer = this.exports.malloc(size);
    if (!pointer) throw new RangeError("Tercet is out of memory.");
    return pointer;
  }
}
