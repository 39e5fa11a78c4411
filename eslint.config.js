import js from "@eslint/js";
import prettier from "eslint-config-prettier";
import vue from "eslint-plugin-vue";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["build", "dist", ".cache", "tests/stored"]),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["web/**/*.{ts,vue}"],
    extends: [typescript.configs.strictTypeChecked, vue.configs["flat/recommended"]],
    languageOptions: {
      parserOptions: {
        parser: typescript.parser,
        projectService: true,
        extraFileExtensions: [".vue"],
      },
    },
    rules: {
      "no-undef": "off", // The type checker does it better.
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    },
  },
  {
    // Only vue-tsc can see the types of a component that is imported.
    files: ["examples/vue/*.vue"],
    extends: [vue.configs["flat/recommended"]],
    languageOptions: { parserOptions: { parser: typescript.parser } },
  },
  prettier,
);
