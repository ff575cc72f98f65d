import eslint from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
    { ignores: ["build*/"] },
    eslint.configs.recommended,
    typescript.configs.strictTypeChecked,
    typescript.configs.stylisticTypeChecked,
    {
        languageOptions: { parserOptions: { projectService: true } },
        rules: {
            "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
            "@typescript-eslint/switch-exhaustiveness-check": "error",
            curly: "error",
            eqeqeq: "error",
            "max-lines-per-function": ["error", 60],
            // Text from a link or a file must never become markup.
            "no-restricted-properties": [
                "error",
                { property: "innerHTML" },
                { property: "outerHTML" },
                { property: "insertAdjacentHTML" },
            ],
        },
    },
);
