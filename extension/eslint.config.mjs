// For all the project's JavaScript and TypeScript. Paths start at the project's root, where `npm run lint` runs it.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
    globalIgnores(["target", "extension/lib", "src/main/resources/zvalbook/cli/data/labextensions"]),
    js.configs.recommended,
    { languageOptions: { globals: globals.browser } },
    { files: ["**/*.cjs"], languageOptions: { globals: globals.commonjs } },
    { files: ["src/test/browser/**"], languageOptions: { globals: { jupyterapp: "readonly" } } },
    {
        files: ["extension/src/**/*.ts"],
        extends: [typescript.configs.strictTypeChecked],
        languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    },
);
