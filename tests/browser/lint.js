// Lints all the JavaScript in the repository, which a configuration file in this folder could not reach.
import { fileURLToPath } from "node:url";

import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";

const page = "src/replay/page/*.js";
const node = ["src/**/*.cjs", "tests/browser/*.js", "tests/solutions/**/*.js"];
const eslint = new ESLint({
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  overrideConfigFile: true,
  overrideConfig: [
    js.configs.recommended,
    // The page's scripts are joined into one, so they share their classes.
    { files: [page], languageOptions: { sourceType: "script", globals: globals.browser } },
    { files: ["**/player.js"], languageOptions: { globals: { Frames: "readonly", Board: "readonly" } } },
    { files: node, languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ],
});
const results = await eslint.lintFiles([page, ...node]);
console.log(await (await eslint.loadFormatter()).format(results));
process.exitCode = results.some((result) => result.messages.length > 0) ? 1 : 0;
