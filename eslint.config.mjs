import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["**/target/", "**/.venv/", "**/dist/", "web/generated/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["web/**/*.ts"] })),
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["crates/*/src/**/*.js"],
    languageOptions: { globals: globals.browser },
  },
  {
    // Sample programs for the judge, written as a learner would submit them.
    files: ["**/*.js"],
    ignores: ["crates/*/src/**"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["**/*.cjs"], languageOptions: { globals: globals.node } },
  {
    // The browser tests run in Node.js, and hand some of their functions to the page.
    files: ["**/*.mjs"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
