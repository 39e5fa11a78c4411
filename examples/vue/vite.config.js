import vue from "@vitejs/plugin-vue";

export default {
  base: "./",
  plugins: [vue()],
  // Before Vite 8, the development server loses tercet.wasm when it bundles the package.
  optimizeDeps: { exclude: ["tercet"] },
};
