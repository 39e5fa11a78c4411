// Checks what only JavaScript can get wrong. The engine checks the rest.

/** From 0 to 2^64 - 1. Above 2^53 - 1 it must be a bigint or a string of digits. */
export type Seed = number | bigint | string;

/** A file's text, its UTF-8 bytes, or its JSON once parsed. */
export type JsonSource = string | Uint8Array | object;

export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  const found = value === null ? "null" : value instanceof Promise ? "a Promise" : typeof value;
  return new TypeError(`${name} must be ${wanted}, not ${found}.`);
}

/** Bytes are copied, and left for the engine to judge. */
export function jsonText(name: string, source: unknown): string | Uint8Array {
  if (typeof source === "string") return source;
  if (source instanceof ArrayBuffer) return new Uint8Array(source).slice();
  if (ArrayBuffer.isView(source))
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength).slice();
  if (typeof source !== "object" || source === null || source instanceof Promise)
    throw wrongType(name, "JSON text, its bytes or an object", source);
  return stringify(source);
}

/** JSON has no bigint, and would turn NaN into null, which stands for the default. */
export function stringify(source: object): string {
  return JSON.stringify(source, (_key, value: unknown) =>
    typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))
      ? String(value)
      : value,
  );
}

export function exactSeed(seed: unknown): bigint {
  if (typeof seed !== "number" && typeof seed !== "bigint" && typeof seed !== "string")
    throw wrongType("The seed", "a number, a bigint or a string of digits", seed);
  const digits = String(seed).trim();
  if (typeof seed === "number" && seed > Number.MAX_SAFE_INTEGER)
    throw new RangeError(`The seed ${digits} may have been rounded. Pass a bigint or a string.`);
  if (!/^\d+$/.test(digits) || BigInt(digits) >= 2n ** 64n)
    throw new RangeError(`The seed must be a whole number from 0 to 2^64 - 1, not "${digits}".`);
  return BigInt(digits);
}

export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null || options instanceof Promise)
    throw wrongType("The options", "an object", options);
}
