import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "What a user pastes must stay text: build elements with dom.js.",
        })),
      ],
    },
  },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  { files: ["web-tests/**", "tools/**"], languageOptions: { globals: globals.node } },
];
