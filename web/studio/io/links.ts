// A link is `#level=1.DATA` or `#replay=1.DATA`: a version, then the file's text, deflated, in
// base64url. What follows a `#` never reaches a server.
import { showReplay } from "../state/dialog.ts";
import { reportError } from "../state/notices.ts";
import { whole } from "../ui/words.ts";
import { openLevel, utf8 } from "./open.ts";
import { holds, isNewer, lowestVersion } from "./versions.ts";

export type LinkKind = "level" | "replay";

const versions: Record<LinkKind, number> = { level: 1, replay: 1 };
const maxCharacters = 32_768;
const maxUnpackedBytes = 1 << 20;
/** Deflate can grow a thousandfold, so it is fed in pieces this small. */
const pieceBytes = 256;

class TooLarge extends Error {}

export async function linkTo(kind: LinkKind, text: string): Promise<string> {
  const plain = new Blob([text]);
  const stream = plain.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (data.length > maxCharacters || plain.size > maxUnpackedBytes)
    throw new Error(`This ${kind} is too large for a link. Save it as a file.`);
  return new URL(`#${kind}=${lowestVersion(versions, [kind])}.${data}`, location.href).href;
}

async function unpack(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (letter) => letter.charCodeAt(0));
  let fed = 0;
  let size = 0;
  const source = new ReadableStream<BufferSource>({
    pull(stream) {
      stream.enqueue(bytes.subarray(fed, (fed += pieceBytes)));
      if (fed >= bytes.length) stream.close();
    },
  });
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const parts: BlobPart[] = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    if ((size += part.value.length) <= maxUnpackedBytes) continue;
    await reader.cancel();
    throw new TooLarge("It unpacks to more than the limit of 1 MiB.");
  }
  return utf8.decode(await new Blob(parts).arrayBuffer());
}

async function textOf(kind: string, value: string): Promise<string> {
  const written = Number.parseInt(value);
  // A newer link may have any shape and length, so nothing else is judged.
  if (isNewer(versions, written) || !Object.hasOwn(versions, kind))
    throw new Error("It comes from a newer Studio.");
  const start = `${written}.`;
  if (value.length > start.length + maxCharacters)
    throw new Error(`It is longer than the limit of ${whole(maxCharacters)} characters.`);
  try {
    if (holds(versions, written, [kind]) && value.startsWith(start))
      return await unpack(value.slice(start.length));
  } catch (error) {
    if (error instanceof TooLarge) throw error;
  }
  throw new Error("It is damaged or cut short. Copy the whole link again.");
}

/**
 * Opens the link in the address bar, and takes it out, so that a reload does not repeat it.
 * One that is refused stays there, since it may be the only copy.
 */
export async function openLink(): Promise<void> {
  const { hash } = location;
  const [, kind, value] = /^#([a-z]+)=(.*)$/s.exec(hash) ?? [];
  if (kind === undefined || value === undefined) return;
  try {
    const text = await textOf(kind, value);
    if (kind === "replay") showReplay(text, "Replay");
    else if (!openLevel(text, null)) return;
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  } catch (error) {
    reportError("Cannot open the link", error);
  }
}
