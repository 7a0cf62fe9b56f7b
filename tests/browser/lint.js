// Lints all the JavaScript in the repository, which a configuration file in this folder could not reach.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";

const page = "src/replay/page/joined.js";
const node = ["src/**/*.cjs", "tests/browser/*.js", "tests/solutions/**/*.js"];
const eslint = new ESLint({
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  overrideConfigFile: true,
  overrideConfig: [
    js.configs.recommended,
    { files: [page], languageOptions: { globals: globals.browser } },
    { files: node, languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  ],
});
// The page's scripts are joined into one, so they are linted as one.
const joined = ["frames", "board", "view", "legend", "player", "page"].map((name) => readFileSync(new URL(`../../src/replay/page/${name}.js`, import.meta.url)));
const results = [...(await eslint.lintText(joined.join(""), { filePath: page })), ...(await eslint.lintFiles(node))];
console.log(await (await eslint.loadFormatter()).format(results));
process.exitCode = results.some((result) => result.messages.length > 0) ? 1 : 0;
