import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

/** The font's license asks to travel with the font. */
export function fontLicense(): Plugin {
  return {
    name: "font-license",
    generateBundle() {
      const source = readFileSync("node_modules/@fontsource/quicksand/LICENSE");
      this.emitFile({ type: "asset", fileName: "Quicksand-LICENSE.txt", source });
    },
  };
}
