// Writes the site's service worker, with the list of the site's files and a hash of them all.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithEsbuild } from "vite";

const source = "web/game/service-worker.ts";

/** All but the line that defines `release`. */
export async function workerCode(): Promise<string> {
  return (await transformWithEsbuild(readFileSync(source, "utf8"), source)).code;
}

export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir = "" }) {
      const files = readdirSync(dir, { recursive: true, encoding: "utf8" })
        .filter((file) => statSync(join(dir, file)).isFile())
        .sort();
      const hash = createHash("sha256");
      for (const file of files) hash.update(file).update(readFileSync(join(dir, file)));
      const release = { version: hash.digest("hex").slice(0, 16), files };
      writeFileSync(
        join(dir, "service-worker.js"),
        `const release = ${JSON.stringify(release)};\n${await workerCode()}`,
      );
    },
  };
}
