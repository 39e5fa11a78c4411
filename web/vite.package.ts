// Builds the npm package into dist/.
import vue from "@vitejs/plugin-vue";
import { defineConfig, type Plugin, transformWithEsbuild } from "vite";
import { fontLicense } from "./font-license.ts";

/** Vite leaves the spaces in a library's code and in its sprites. */
function compact(): Plugin {
  return {
    name: "compact",
    transform: (code, id) => (id.endsWith(".svg?raw") ? code.replaceAll(/>\\n */g, ">") : null),
    renderChunk: {
      order: "post",
      async handler(code, { fileName }) {
        // The loader's comments are instructions to our users' bundlers.
        if (code.includes("@vite-ignore")) return null;
        return (await transformWithEsbuild(code, fileName, { minify: true })).code;
      },
    },
  };
}

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [vue(), fontLicense(), compact()],
  // The engine's classes keep their names, which show in a console.
  esbuild: { minifyIdentifiers: false },
  build: {
    target: "es2022",
    lib: {
      entry: { index: "web/lib/index.ts", board: "web/board/index.ts", vue: "web/board/vue.ts" },
      formats: ["es"],
    },
    rollupOptions: {
      external: ["vue"],
      output: { assetFileNames: "[name][extname]" },
    },
  },
});
