import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the project, where .ci/lint runs.
export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["report/page/*.js", "report/workbench/browser/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["scripted/program/javascript/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "max-len": ["error", { code: 120, ignoreRegExpLiterals: true }] },
  },
  { files: ["report/workbench/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  // They hand functions to the page.
  { files: ["tests/outside/workbench*.js"], languageOptions: { globals: globals.browser } },
];
