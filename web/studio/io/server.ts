// The requests that `tercet studio` answers. See apps/cli/studio/.
import { type Files, readBundle } from "../../game/bundle.ts";
import { folderToken } from "../state/place.ts";

export interface DiskFile {
  path: string;
  text: string;
  version: string;
}

export interface Listing {
  files: DiskFile[];
  removed: string[];
  revision?: number;
  name?: string;
  unread?: { path: string; message: string }[];
}

/** What the disk holds instead of the version that a request named. */
interface Clash {
  text: string | null;
  version: string | null;
}

const clashStatus = 409;

async function send(path: string, body?: object): Promise<Response> {
  const response = await fetch(`/api/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "X-Tercet-Token": folderToken ?? "", "Content-Type": "application/json" },
    body: body && JSON.stringify(body),
  }).catch((cause: unknown) => {
    throw new Error(
      "The tercet studio command does not answer. Keep this page open to copy your work.",
      {
        cause,
      },
    );
  });
  if (response.ok || response.status === clashStatus) return response;
  throw new Error(((await response.json()) as { message?: string }).message);
}

async function request(
  path: string,
  body?: object,
): Promise<{ clashed: boolean; answer: unknown }> {
  const response = await send(path, body);
  return { clashed: !response.ok, answer: await response.json() };
}

/** The files of a theme's folder and an icon. An empty path asks for nothing. */
export async function readArt(theme: string, icon: string): Promise<Files> {
  return readBundle(new Uint8Array(await (await send("art", { theme, icon })).arrayBuffer()));
}

const fileIn = (path: string, { text, version }: Clash): DiskFile | undefined =>
  text === null || version === null ? undefined : { path, text, version };

/** With a revision, it waits for a change. */
export async function listFiles(since?: number): Promise<Listing> {
  return (await request(since === undefined ? "files" : `files?since=${since}`)).answer as Listing;
}

export async function saveFile(
  path: string,
  text: string,
  version: string | null,
): Promise<{ saved: true; version: string } | { saved: false; file: DiskFile | undefined }> {
  const { clashed, answer } = await request("save", { path, text, version });
  return clashed
    ? { saved: false, file: fileIn(path, answer as Clash) }
    : { saved: true, version: (answer as DiskFile).version };
}

/** Gives the file if it has changed, and so stays. */
export async function removeFile(
  path: string,
  version: string | null,
): Promise<DiskFile | undefined> {
  const { clashed, answer } = await request("remove", { path, version });
  return clashed ? fileIn(path, answer as Clash) : undefined;
}
