import js from "@eslint/js";
import globals from "globals";
import noLiteralWords from "./.ci/no-literal-words.js";

export default [
  { ignores: [".venv/"] },
  js.configs.recommended,
  {
    files: ["web/**/*.js", "tests/browser/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      // Names and reasons are typed by players, and must stay text.
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
  {
    files: ["web/**/*.js"],
    plugins: { own: { rules: { "no-literal-words": noLiteralWords } } },
    rules: { "own/no-literal-words": "error" },
  },
];
