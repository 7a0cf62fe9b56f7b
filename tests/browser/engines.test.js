// Each kind of page in Chromium, Firefox and WebKit, through their WebDriver servers. WebKit needs a screen.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

import { folder, gridstep, onPath } from "./support.js";

const PATIENCE_MS = 60_000;
const [PHONE, LAPTOP] = [{ width: 360, height: 700 }, { width: 1280, height: 720 }];
const inRepository = (path) => new URL(`../../${path}`, import.meta.url).pathname;

const chromiumFlags = ["--headless", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
// Chromium will not start as root with its sandbox.
if (process.getuid?.() === 0) chromiumFlags.push("--no-sandbox");
const ENGINES = {
  Chromium: ["chromedriver", { browserName: "chrome", "goog:chromeOptions": { binary: onPath("chromium"), args: chromiumFlags } }],
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { binary: onPath("firefox-esr"), args: ["-headless"] } }],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

function writePages(lang) {
  const judge = (name, ...args) => gridstep(["judge", ...args, "--report", `${name}.${lang}.html`], "", lang);
  const maze = (name) => inRepository(`examples/maze/${name}`);
  judge("rule", inRepository("examples/shark/16236_baby_shark.cpp"));
  judge("boards", "bomberman", inRepository("examples/solutions/bomberman.py"));
  judge("letters", maze("maze.grid"), maze("mine.py"), "--against", maze("accepted.py"));
  judge("numbers", "bombardment", inRepository("src/problems/bombardment/programs/overflow_32.cpp"));
  judge("crash", "2178", "a long name for a solution that crashes.py");
  gridstep(["replay", "garden", "--mistake=flower-on-start", "-o", `mistake.${lang}.html`], "", lang);
  gridstep(["grade", "bomberman", "class", "--by-student", "--cases=60", `--reports=${lang}`], "", lang);
}

const crashing = `${"# A line to scroll past.\n".repeat(80)}print(input()[99])\n${"# And one more.\n".repeat(40)}`;
writeFileSync(join(folder, "a long name for a solution that crashes.py"), crashing);
mkdirSync(join(folder, "class", "빈 폴더"), { recursive: true });
copyFileSync(inRepository("examples/solutions/bomberman.py"), join(folder, "class", "김 #1 100%.py"));
for (const lang of ["en", "ko"]) writePages(lang);

for (const [engine, [server, capabilities]] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let serverProcess, driver;
    before(async () => {
      const port = await findFreePort("127.0.0.1");
      const address = `http://127.0.0.1:${port}`;
      serverProcess = spawn(onPath(server), [`--port=${port}`], { stdio: "ignore" });
      await waitForServer(address, PATIENCE_MS);
      driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await driver.manage().window().setRect({ width: 1400, height: 1000 });
    });
    after(async () => {
      await driver?.quit();
      serverProcess?.kill();
    });

    /** A desktop browser's window cannot be as narrow as a phone, so the page is put in a frame of that size. */
    async function open(name, { width, height }) {
      const frame = `<!doctype html><body style="margin: 0"><iframe style="border: 0" width="${width}" height="${height}" src="${name}"></iframe>`;
      writeFileSync(join(folder, `${engine}.html`), frame);
      await driver.get("about:blank");
      await driver.get(pathToFileURL(join(folder, `${engine}.html`)).href);
      await driver.switchTo().frame(0);
      const hasPlayer = readFileSync(join(folder, name), "utf8").includes('"packed"');
      await driver.wait(until.elementLocated(By.css(hasPlayer ? "#legend li" : "h1")), PATIENCE_MS);
    }
    const textsOf = (selector) => driver.executeScript((all) => [...document.querySelectorAll(all)].map((it) => it.textContent), selector);
    const boxesOf = (selector) => driver.executeScript((all) => [...document.querySelectorAll(all)].map((it) => it.getBoundingClientRect().toJSON()), selector);

    test("every kind of page fits a phone and a laptop, in both languages", async () => {
      for (const lang of ["en", "ko"]) {
        const names = ["rule", "boards", "letters", "numbers", "crash", "mistake"].map((name) => `${name}.${lang}.html`);
        for (const name of [...names, `${lang}/index.html`]) {
          for (const screen of [PHONE, LAPTOP]) {
            await open(name, screen);
            const faults = await driver.executeScript(() => {
              const isCut = (it) => it.scrollWidth > it.clientWidth + 1;
              const isBlank = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.every((level) => level === 0);
              const cut = [...document.querySelectorAll("html, .answer pre, #messages pre, #source > div, .board")].filter(isCut);
              return [...cut, ...[...document.querySelectorAll("canvas")].filter(isBlank)].map((it) => it.outerHTML.slice(0, 80));
            });
            assert.deepEqual(faults, [], `${name} at ${screen.width}`);
          }
        }
      }
    });

    test("a report asks three questions, and opens at the step with its rule beside it", async () => {
      await open("rule.en.html", LAPTOP);
      assert.deepEqual(await textsOf("h2"), ["What went wrong", "Where in the run", "What to do next"]);
      assert.match((await textsOf(".caption"))[0], /Look here: the fish/);
      const [[rule], [board]] = [await boxesOf("#rule"), await boxesOf("canvas")];
      assert.ok(rule.right < board.left && rule.top < board.bottom && board.top < rule.bottom);
      assert.deepEqual(await textsOf("#legend li"), ["water", "●smaller fish", "►shark", "what this step is about"]);
    });

    test("on a phone the learner's board stands beside the right one, and the legend follows the step", async () => {
      await open("boards.en.html", PHONE);
      const [right, own] = await boxesOf("canvas");
      assert.equal((await textsOf(".run h3"))[1], "Your own boards");
      assert.ok(right.top === own.top && right.right <= own.left);
      const legend = async () => (await textsOf("#legend li")).join();
      assert.match(await legend(), /\dyour value.*changed by this step.*differs from the right run/);
      const first = await driver.findElement(By.id("first"));
      await driver.executeScript((button) => button.scrollIntoView(), first);
      await first.click();
      assert.doesNotMatch(await legend(), /changed|differs/);
      await first.sendKeys(Key.ARROW_RIGHT);
      assert.deepEqual(await textsOf("#position"), ["1 / 3"]);
    });

    test("a letter is a letter, and a backtick is code", async () => {
      await open("letters.en.html", LAPTOP);
      assert.deepEqual(await textsOf(".caption code"), ["maze"]);
      const reason = await driver.executeScript(() => {
        document.getElementById("first").click();
        const canvas = document.querySelector("canvas");
        const { left, top } = canvas.getBoundingClientRect();
        canvas.dispatchEvent(new PointerEvent("pointerdown", { clientX: left + 40, clientY: top + 40 }));
        return document.querySelector(".reason").textContent;
      });
      assert.equal(reason, 'Row 1, column 1: yours holds "S"');
    });

    test("the line at fault is in view in its box", async () => {
      await open("crash.en.html", PHONE);
      const [[box], [line]] = [await boxesOf("#source > div"), await boxesOf("#main-line")];
      assert.deepEqual(await textsOf("#main-line > *"), ["81", "print(input()[99])"]);
      assert.ok(box.top < line.top && line.bottom < box.bottom);
    });

    test("the index leads to a page with an awkward name", async () => {
      await open("ko/index.html", LAPTOP);
      await driver.findElement(By.css("tbody a")).click();
      await driver.wait(until.elementLocated(By.id("what")), PATIENCE_MS);
      assert.match((await textsOf("h1"))[0], /김 #1 100%\.py/);
    });
  });
}
