// Reads zip files. It is loaded only when one is opened.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-native.js";

/** The wanted files by their paths, or none if they come to more than `limit` bytes. */
export async function unzip(
  archive: Uint8Array,
  isWanted: (path: string) => boolean,
  limit: number,
): Promise<[path: string, bytes: Uint8Array<ArrayBuffer>][] | undefined> {
  const options = { checkSignature: true, useWebWorkers: false };
  const entries = await new ZipReader(new Uint8ArrayReader(archive), options).getEntries();
  const wanted = entries.flatMap((entry) =>
    !entry.directory && isWanted(entry.filename) ? entry : [],
  );
  if (wanted.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > limit) return undefined;
  return Promise.all(
    wanted.map(async (entry) => [entry.filename, await entry.getData(new Uint8ArrayWriter())]),
  );
}
