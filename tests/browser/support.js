// Running the program, whose path is in GRIDSTEP, in a folder that is gone afterwards.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

export const folder = mkdtempSync(join(tmpdir(), "gridstep-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function gridstep(args, input, lang = "en") {
  const ran = spawnSync(process.env.GRIDSTEP, [`--lang=${lang}`, ...args], { cwd: folder, input, encoding: "utf8" });
  assert.ok(ran.status < 2, ran.stderr);
  return ran.stdout;
}

export function onPath(name) {
  const found = process.env.PATH.split(delimiter).map((place) => join(place, name)).find(existsSync);
  assert.ok(found, `${name} is not on the PATH`);
  return found;
}
