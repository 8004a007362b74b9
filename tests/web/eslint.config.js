import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["data/web/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["tests/web/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
];
