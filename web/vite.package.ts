// Builds the npm package into dist/.
import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";
import { fontLicense } from "./font-license.ts";

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [vue(), fontLicense()],
  build: {
    target: "es2022",
    lib: {
      entry: { index: "web/lib/index.ts", board: "web/board/index.ts", vue: "web/board/vue.ts" },
      formats: ["es"],
    },
    rolldownOptions: {
      external: ["vue"],
      output: { assetFileNames: "[name][extname]", keepNames: true },
    },
  },
});
