// Builds the npm package into dist/.
import vue from "@vitejs/plugin-vue";
import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: false,
  plugins: [vue()],
  build: {
    target: "es2022",
    lib: { entry: { index: "web/lib/index.ts" }, formats: ["es"] },
    rolldownOptions: { external: ["vue"], output: { assetFileNames: "[name][extname]" } },
  },
});
