// Shows a solution the system that it would see on Baekjoon Online Judge.
const fs = require("node:fs");

// Solutions read "/dev/stdin" or "./dev/stdin". Windows has neither, and the second exists only in the root folder.
const isStdin = (/** @type {unknown} */ path) => /^(\.?\/)?dev\/stdin$/.test(String(path));
const { readFileSync, createReadStream } = fs;
fs.readFileSync = /** @type {typeof readFileSync} */ (
  (/** @type {any} */ path, /** @type {any} */ options) => readFileSync(isStdin(path) ? 0 : path, options)
);
fs.createReadStream = (path, options) => {
  const settings = typeof options === "string" ? { encoding: options } : options;
  return createReadStream(path, isStdin(path) ? { ...settings, fd: 0 } : settings);
};

// There, output goes to a file, so `process.exit()` loses none of it. A pipe is written in the background unless told.
for (const stream of [process.stdout, process.stderr]) {
  /** @type {any} */ (stream)._handle?.setBlocking?.(true);
}

// Many choose between standard input and a local file by the platform. Node's own modules must still get the truth.
const platform = process.platform;
if (platform !== "linux") {
  Object.defineProperty(process, "platform", {
    get: () => (/Main\.[cm]js/.test(new Error().stack?.split("\n")[2] ?? "") ? "linux" : platform),
  });
  Object.defineProperties(require("node:os"), { platform: { value: () => "linux" }, EOL: { value: "\n" } });
}
require("node:module").syncBuiltinESMExports();
