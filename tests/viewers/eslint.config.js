// Patterns are from the top of the checkout, where .ci/run starts ESLint.
import js from "@eslint/js";
import globals from "globals";

// A phone page is play.js, each game's phone.js, and a call to start(), joined as one script.
const phoneScript = (file, given, taken) => ({
  files: [`generator/**/${file}`],
  languageOptions: { sourceType: "script", globals: Object.fromEntries(given.map((name) => [name, "readonly"])) },
  rules: { "no-unused-vars": ["error", { varsIgnorePattern: `^(${taken.join("|")})$` }] },
});

export default [
  js.configs.recommended,
  { files: ["generator/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.node } },
  phoneScript("play.js", [], ["signed", "start"]),
  phoneScript("phone.js", ["h", "number", "signed"], ["drawRoll", "drawSheet"]),
];
