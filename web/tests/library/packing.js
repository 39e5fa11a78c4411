import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { root } from "../site/support.mjs";

/** Leaves the package in a project's node_modules, faster than npm installs it. */
export function unpackInto(project) {
  const place = `${project}/node_modules/tercet`;
  mkdirSync(place, { recursive: true });
  execFileSync("tar", ["-xzf", pack(project), "-C", place, "--strip-components=1"]);
}

/** Gives the tarball's path. It packs a copy, since npm's `prepare` would rebuild dist/. */
export function pack(folder) {
  const copy = `${folder}/copy`;
  for (const name of ["dist", "README.md", "LICENSE"])
    cpSync(root + name, `${copy}/${name}`, { recursive: true });
  const manifest = JSON.parse(readFileSync(`${root}package.json`));
  writeFileSync(`${copy}/package.json`, JSON.stringify({ ...manifest, scripts: {} }));
  const name = execFileSync("npm", ["pack", "--silent"], { cwd: copy, encoding: "utf8" });
  return `${copy}/${name.trim()}`;
}
