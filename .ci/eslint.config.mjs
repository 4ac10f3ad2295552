// scripts/lint runs this from where it has installed ESLint, so that the imports are found.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "one-var": ["error", { initialized: "never" }],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // A ruleset's words must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
