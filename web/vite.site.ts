// Builds the game and the Studio into build/site/, for any folder of any static server.
import vue from "@vitejs/plugin-vue";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { fontLicense } from "./font-license.ts";
import { offline } from "./game/offline-plugin.ts";
import { gameShell } from "./game/shell-plugin.ts";

function printAddresses(): Plugin {
  return {
    name: "print-addresses",
    configurePreviewServer(server) {
      server.printUrls = () => {
        const [site = ""] = server.resolvedUrls?.local ?? [];
        console.log(`The Studio: ${site}studio/\nThe game:   ${site}\nCtrl+C stops the server.`);
      };
    },
  };
}

export default defineConfig({
  root: "web",
  base: "./",
  appType: "mpa",
  publicDir: "game/public",
  cacheDir: "../build/vite",
  plugins: [vue(), fontLicense(), gameShell(), offline(), printAddresses()],
  resolve: { alias: [{ find: /^tercet$/, replacement: resolve("web/lib/index.ts") }] },
  // Drafts and saves belong to an address, so on another port they would seem to be gone.
  preview: { strictPort: true },
  worker: { format: "es" },
  build: {
    target: "es2022",
    outDir: "../build/site",
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    rollupOptions: {
      input: ["web/index.html", "web/published.html", "web/studio/index.html"],
    },
  },
});
