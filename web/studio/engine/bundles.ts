// The calls into studio.wasm that take files. Each throws a TercetError with the problems.
import { type Files, filesIn, readBundle, writeBundle } from "../../game/bundle.ts";
import { askInBytes } from "./calls.ts";

async function ask(name: string, path: string, folders: Record<string, Files>): Promise<Files> {
  const request: Files = new Map([["path", new TextEncoder().encode(path)]]);
  for (const [folder, files] of Object.entries(folders))
    for (const [inner, bytes] of files) request.set(`${folder}/${inner}`, bytes);
  return readBundle(askInBytes(name, await writeBundle(request)));
}

/** Those that the theme in that folder uses, by their paths from there. */
export const themeFiles = (project: Files, folder: string): Promise<Files> =>
  ask("studio_read_theme", folder, { project });

export async function publishedSite(
  project: Files,
  packPath: string,
  shell: Files,
): Promise<{ zip: string; site: Files }> {
  const answer = await ask("studio_publish", packPath, { project, shell });
  return { zip: new TextDecoder().decode(answer.get("zip")), site: filesIn(answer, "site/") };
}
