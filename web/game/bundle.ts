// Many files as one: a line of JSON with the path and size of each, and then all their bytes.
// apps/publish/bundle.hpp is the other side.
export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const lineFeed = 10;

export function readBundle(bundle: Uint8Array<ArrayBuffer>): Files {
  let end = bundle.indexOf(lineFeed) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bundle.subarray(0, end))) as [string, number][];
  const files = new Map(sizes.map(([path, size]) => [path, bundle.slice(end, (end += size))]));
  if (end !== bundle.length) throw new Error("A file of the site is damaged.");
  return files;
}

export async function writeBundle(files: Files): Promise<Uint8Array<ArrayBuffer>> {
  const sizes = JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length]));
  return new Uint8Array(await new Blob([sizes, "\n", ...files.values()]).arrayBuffer());
}

/** Those in a folder, such as "theme/", by their paths from there. */
export const filesIn = (files: Files, folder: string): Files =>
  new Map(
    [...files]
      .filter(([path]) => path.startsWith(folder))
      .map(([path, bytes]) => [path.slice(folder.length), bytes]),
  );

export async function fetchBytes(address: string | URL): Promise<Uint8Array<ArrayBuffer>> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`The server answered ${response.status} for ${response.url}.`);
  return new Uint8Array(await response.arrayBuffer());
}
