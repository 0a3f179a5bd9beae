import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["build", "dist", "mcp/dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-var": "error" } },
  {
    files: ["web/**/*.ts", "mcp/src/**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { project: ["./tsconfig.json", "./mcp/tsconfig.json"] } },
  },
  {
    files: ["tests/**/*.{mjs,ts}", "ci/**/*.mjs", "docs/examples/**/*.{mjs,tsx}"],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: globals.node },
  },
  // Parts of these run in the page.
  { files: ["tests/browser/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["src/hosts/wasm/imports.js"],
    languageOptions: {
      globals: {
        addToLibrary: "readonly",
        floatsAt: "readonly",
        GL: "readonly",
        GLctx: "readonly",
        HEAPU8: "readonly",
        Module: "readonly",
        UTF8ToString: "readonly",
      },
    },
  },
);
