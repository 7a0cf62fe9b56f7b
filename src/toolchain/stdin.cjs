// Solutions for Baekjoon Online Judge read "/dev/stdin" or "./dev/stdin". Windows has neither,
// and the second exists only in the root folder.
const fs = require("node:fs");

const readFileSync = fs.readFileSync;
fs.readFileSync = /** @type {typeof readFileSync} */ (
  (/** @type {any} */ path, /** @type {any} */ options) =>
    readFileSync(/^(\.?\/)?dev\/stdin$/.test(String(path)) ? 0 : path, options)
);
require("node:module").syncBuiltinESMExports();
