// `npm run lint` runs ESLint from the repository's root, so the paths start there.

import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc finds unknown names, and knows the browser's and Node's globals.
      "no-undef": "off",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  {
    files: ["assets/web/**"],
    rules: {
      // A level's text and name must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];
