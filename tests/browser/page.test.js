// Drives the replay page in headless Chromium. GRIDSTEP names the program, and CHROMIUM the browser if it is not on the PATH.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const folder = mkdtempSync(join(tmpdir(), "gridstep-page-"));
const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function gridstep(args, input) {
  const ran = spawnSync(process.env.GRIDSTEP, ["--lang=en", ...args], { cwd: folder, input, encoding: "utf8" });
  assert.ok(ran.status < 2, ran.stderr);
  return ran.stdout;
}

/** Opens a page, and fails if it logs, throws or requests anything while `use` runs. */
async function withPage(name, options, use) {
  const [page, url, noise] = [await browser.newPage(options), pathToFileURL(join(folder, name)).href, []];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.url() === url || noise.push(request.url()));
  await page.goto(url);
  await page.waitForSelector("#player:not([hidden])");
  await use(page);
  assert.deepEqual(noise, []);
  await page.close();
}

async function pointAt(page, across, down) {
  const box = await page.locator("canvas").first().boundingBox();
  await page.mouse.move(box.x + across * box.width, box.y + down * box.height);
  return page.locator(".reason").first().textContent();
}

test("steps, scrubs, plays and explains a cell", async () => {
  gridstep(["replay", "firestorm", "--example", "-o", "small.html"]);
  await withPage("small.html", {}, async (page) => {
    const pixels = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
    const start = await pixels();
    await page.keyboard.press("ArrowRight");
    assert.notEqual(await pixels(), start);
    await page.click("#forward");
    assert.match(await page.textContent(".caption"), /melts in 13 cells/);
    assert.equal(await pointAt(page, 0.1, 0.1), "Row 1, column 1: icy neighbours: 1, fewer than 3, so 8 → 7");
    await page.locator("#timeline").fill("6");
    await page.click("#play");
    await page.waitForFunction(() => document.querySelector(".caption").textContent.startsWith("End"));
    const light = await pixels();
    await page.click("#theme");
    assert.notEqual(await pixels(), light);
  });
});

for (const [problem, shape, size, steps] of [
  ["firestorm", "uniform", "max", [2001, 2, 1015, 16, 1014]],
  ["garden", "lakes", "max", [20, 3]],
  ["bomberman", "sparse", "max", [35, 2]],
  ["bombardment", "dense", "small", [9, 0, 4]],
]) {
  test(`${problem}: the page unpacks what the program packed`, async () => {
    const input = gridstep(["generate", problem, "--seed=1", "--shape", shape, "--size", size]);
    gridstep(["replay", problem, "-o", "large.html"], input);
    await withPage("large.html", { viewport: { width: 1400, height: 1100 } }, async (page) => {
      for (const step of steps) {
        gridstep(["replay", problem, `--steps=${step}`, "-o", "step.jsonl"], input);
        const frame = JSON.parse(readFileSync(join(folder, "step.jsonl"), "utf8"));
        await page.locator("#timeline").fill(String(step));
        assert.equal(await page.textContent(".caption"), frame.caption);
        for (const [across, down] of [[0.2, 0.3], [0.6, 0.5], [0.9, 0.95]]) {
          const [, row, col, reason] = (await pointAt(page, across, down)).match(/^Row (\d+), column (\d+): (.*)$/);
          const at = (plane) => frame[plane === "value" ? "values" : plane][row - 1][col - 1];
          assert.equal(reason, frame.legend[at("looks")].reason.replace(/\{(\w+)\}/g, (_, plane) => at(plane)));
        }
      }
    });
  });
}

test("a report opens where the runs part, fits a phone and keeps a file name as text", async () => {
  const name = "<img src=x onerror=alert(1)>@@data@@.cpp";
  copyFileSync(new URL("../../examples/solutions/bomberman.cpp", import.meta.url), join(folder, name));
  gridstep(["judge", "bomberman", name, "--report", "report.html"]);
  await withPage("report.html", { viewport: { width: 360, height: 700 }, colorScheme: "dark" }, async (page) => {
    assert.ok((await page.textContent("h1")).includes(name));
    assert.equal(await page.locator("canvas").count(), 2);
    assert.equal(await page.textContent("#position"), "3 / 3");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  });
});
