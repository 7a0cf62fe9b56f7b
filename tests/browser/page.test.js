// Drives the player in headless Chromium. CHROMIUM names the browser if it is not on the PATH.
import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { folder, gridstep, onPath } from "./support.js";

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
after(() => browser.close());

/** Opens a page, and fails if it logs, throws or requests anything while `use` runs. */
async function withPage(name, options, use) {
  const [page, url, noise] = [await browser.newPage(options), pathToFileURL(join(folder, name)).href, []];
  page.on("console", (message) => noise.push(message.text()));
  page.on("pageerror", (error) => noise.push(error.message));
  page.on("request", (request) => request.url().startsWith(url) || noise.push(request.url()));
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
    const boxOf = (selector, nth = 0) => page.locator(selector).nth(nth).boundingBox();
    assert.ok((await page.textContent("h1")).includes(name));
    assert.equal(await page.textContent("#position"), "3 / 3");
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    assert.match(await page.textContent("#diagnosis"), /Likely mistake/);
    assert.ok((await boxOf("#diagnosis")).y < (await boxOf("#case")).y);
    assert.equal((await boxOf(".run", 0)).y, (await boxOf(".run", 1)).y);
    const { width, height } = await boxOf("#forward");
    assert.ok(Math.min(width, height) >= 44);
    await page.locator("#legend").scrollIntoViewIfNeeded();
    assert.ok((await boxOf("#controls")).y >= 0);
  });
});

test("a report holds a long input whole, and copies it", async () => {
  const input = gridstep(["generate", "bomberman", "--seed=1", "--shape=sparse", "--size=max"]);
  mkdirSync(join(folder, "long"));
  writeFileSync(join(folder, "long", "1.in"), input);
  gridstep(["judge", "bomberman", "--tests=long", "--cases=0", "--time-limit=0.1", "--report=long.html", "--", "sh", "-c", "test $(wc -c) -lt 9999 || sleep 9"]);
  await withPage("long.html", { permissions: ["clipboard-read", "clipboard-write"] }, async (page) => {
    await page.click("#copy");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), input);
  });
});

test("the keys work after a click, and a typed step survives a reload", async () => {
  gridstep(["replay", "firestorm", "--example", "-o", "keys.html"]);
  await withPage("keys.html", {}, async (page) => {
    await page.click("#forward");
    await page.click("#zoom");
    await page.keyboard.press("Escape");
    await page.keyboard.press("ArrowRight");
    assert.deepEqual([await page.textContent("#position"), await page.inputValue("#zoom")], ["2 / 7", "1×"]);
    await page.keyboard.type("5\n");
    await page.reload();
    await page.waitForSelector("#player:not([hidden])");
    assert.equal(await page.textContent("#position"), "5 / 7");
  });
});

test("zooming keeps the place, and every level is larger than the last", async () => {
  gridstep(["replay", "bomberman", "-o", "zoom.html"], gridstep(["generate", "bomberman", "--seed=1", "--shape=sparse", "--size=max"]));
  await withPage("zoom.html", { deviceScaleFactor: 2 }, async (page) => {
    const rowAt = async (down) => Number((await pointAt(page, 0.5, down)).match(/^Row (\d+)/)[1]);
    await page.selectOption("#zoom", "4×");
    await page.locator(".board").evaluate((board) => board.scrollTo(0, board.scrollHeight * 0.7));
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const [middle, span] = [await rowAt(0.5), (await rowAt(0.9)) - (await rowAt(0.1))];
    await page.selectOption("#zoom", "8×");
    assert.ok(middle > 150 && Math.abs((await rowAt(0.5)) - middle) <= 2);
    assert.ok((await rowAt(0.9)) - (await rowAt(0.1)) < 0.6 * span);
  });
});

test("names a first difference that lies before the steps shown", async () => {
  gridstep(["replay", "firestorm", "--mistake", "melt-in-place", "--steps", "3", "-o", "late.html"]);
  await withPage("late.html", {}, async (page) => {
    assert.equal(await page.textContent("#moments button"), "First difference: step 2");
    assert.ok(await page.isDisabled("#moments button"));
    assert.equal(await page.inputValue("#step"), "3");
  });
});

test("marks just the cells that a step has changed", async () => {
  // A cast of level 0 turns nothing, and then only the four corners melt.
  gridstep(["replay", "firestorm", "-o", "changes.html"], `2 1\n${"5 5 5 5\n".repeat(4)}0\n`);
  await withPage("changes.html", {}, async (page) => {
    const markedTiles = () =>
      page.locator("canvas").evaluate((canvas) => {
        const [margin, side] = [14, 64];
        const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d", { willReadFrequently: true });
        copy.drawImage(canvas, 0, 0);
        const isInk = (x, y) => copy.getImageData(x, y, 1, 1).data.slice(0, 3).every((level) => level < 50);
        return [...Array(16).keys()].filter((at) => isInk(margin + side * ((at % 4) + 1) - 6, margin + side * (at >> 2) + 4));
      });
    for (const [step, marked] of [[0, []], [1, []], [2, [0, 3, 12, 15]], [3, []]]) {
      await page.locator("#timeline").fill(String(step));
      assert.deepEqual(await markedTiles(), marked, `step ${step}`);
      assert.equal((await page.textContent("#legend")).includes("changed by this step"), marked.length > 0);
    }
  });
});
