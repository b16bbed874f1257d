import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { unchecked } from "./.ci/unchecked.mjs";

const GENERATED = [".venv*/", ".python/", ".aws-sam/", "ask-project/", "build/", "dist/"];

export default defineConfig(
  globalIgnores([...GENERATED, ...unchecked]),
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["skill/**/*.{js,mjs}"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.mjs"], ignores: ["skill/**"], languageOptions: { globals: globals.node } },
  // A test's script runs either in Node or in a page.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
