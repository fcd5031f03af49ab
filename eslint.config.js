import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["*.js", "scripts/**/*.js", "tests/**/*.js"], languageOptions: { globals: globals.node } },
  // Tests hand functions to the browser.
  { files: ["static/*.js", "wiki/*.js", "tests/**/*.js", "scripts/bench*/**"], languageOptions: { globals: globals.browser } },
  // Such a function cannot see its surroundings, so it takes them again under the same names.
  { files: ["tests/**/*.js", "scripts/**/*.js"], rules: { "no-shadow": "off" } },
  { files: ["static/*.js", "wiki/*.js"], languageOptions: { globals: { FILES: "readonly", mw: "readonly" } } },
  // MediaWiki parses its site scripts on the server, and refuses newer syntax.
  { files: ["wiki/*.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { FILES: "off" } } },
];
