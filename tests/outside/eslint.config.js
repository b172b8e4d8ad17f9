import js from "@eslint/js";
import globals from "globals";

// Paths are from the top of the project, where .ci/lint runs.
export default [
  { ignores: ["build*/"] },
  js.configs.recommended,
  { files: ["report/page/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  {
    files: ["scripted/program/javascript/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "max-len": ["error", { code: 120, ignoreRegExpLiterals: true }] },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
];
