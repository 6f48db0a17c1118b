// Paths are relative to the repository's root, where `npm run lint` runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/generated/", "**/.venv/", "src/api/console/vendor/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["src/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**/*.{js,cjs,mjs}"], languageOptions: { globals: globals.node } },
  // These tests pass functions to the browser, to be run there.
  { files: ["scripts/ci/console/**/*.{js,mjs}"], languageOptions: { globals: globals.browser } },
];
