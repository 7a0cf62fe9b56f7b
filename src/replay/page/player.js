// The controls. Every text from the data goes in through textContent, never as markup.

const SPEEDS = [0.5, 1, 2, 5, 15, 60];
const ZOOMS = [1, 2, 4, 8];

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{runs: Run[], parting: number | null, words: Record<string, string>}} */
const page = JSON.parse(byId("data").textContent ?? "");

/**
 * @param {string} template
 * @param {Record<string, string | number>} blanks
 */
const fill = (template, blanks) => template.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (document.documentElement.style.colorScheme || (prefersDark.matches ? "dark" : "light")) === "dark";

class Player {
  /** @param {Frames[]} frames */
  constructor(frames) {
    this.timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
    this.speed = this.menu("speed", SPEEDS.map(String));
    this.zoom = this.menu("zoom", ZOOMS.map((zoom) => `${zoom}×`));
    this.first = Math.min(...page.runs.map((run) => run.firstStep));
    this.last = Math.max(...page.runs.map((run) => run.firstStep + run.captions.length - 1));
    this.step = page.parting ?? this.first;
    /** @type {number | null} */
    this.pointed = null;
    /** @type {number | null} */
    this.timer = null;
    this.views = page.runs.map((run, at) => this.addView(run, frames[at]));
    this.speed.selectedIndex = this.last - this.first > 60 ? 3 : 1;
    Object.assign(this.timeline, { min: this.first, max: this.last, ariaLabel: page.words.timeline });
    this.listen();
    byId("keys").textContent = page.words.keys;
    byId("player").hidden = false;
    this.setPlaying(false);
    this.fit();
  }

  /**
   * @param {string} id
   * @param {string[]} choices
   */
  menu(id, choices) {
    const menu = /** @type {HTMLSelectElement} */ (byId(id));
    menu.append(...choices.map((choice) => new Option(choice)));
    byId(`${id}-label`).textContent = page.words[id];
    return menu;
  }

  /**
   * @param {Run} run
   * @param {Frames} frames
   */
  addView(run, frames) {
    const section = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (byId("run")).content.cloneNode(true));
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
    const board = new Board(run, frames, /** @type {HTMLCanvasElement} */ (part("canvas")));
    const view = { board, caption: part(".caption"), reason: part(".reason"), frame: part(".board") };
    const [rows, cols] = [`${run.top + 1}–${run.top + run.rows}`, `${run.left + 1}–${run.left + run.cols}`];
    const isPart = run.rows * run.cols < run.boardSize[0] * run.boardSize[1];
    const note = isPart ? fill(page.words.part, { rows, cols, size: run.boardSize.join("×") }) : "";
    part("h2").textContent = [run.label, note].filter(Boolean).join(" · ");
    const point = (/** @type {MouseEvent} */ event) => this.point(board.tileUnder(event));
    board.canvas.addEventListener("pointermove", point);
    board.canvas.addEventListener("pointerdown", point);
    byId("runs").append(section);
    return view;
  }

  listen() {
    /** @type {Record<string, () => void>} */
    const actions = {
      first: () => this.jump(this.first),
      back: () => this.jump(this.step - 1),
      play: () => this.setPlaying(this.timer === null),
      forward: () => this.jump(this.step + 1),
      last: () => this.jump(this.last),
    };
    for (const [id, action] of Object.entries(actions)) {
      Object.assign(byId(id), { onclick: action, title: page.words[id], ariaLabel: page.words[id] });
    }
    if (page.parting !== null) {
      const step = page.parting;
      Object.assign(byId("parting"), { hidden: false, textContent: fill(page.words.parting, { step }), onclick: () => this.jump(step) });
    }
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = {
      Home: actions.first,
      End: actions.last,
      ArrowLeft: actions.back,
      ArrowRight: actions.forward,
      " ": actions.play,
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    const { rows, cols } = page.runs[0];
    /** @type {Record<string, number | undefined>} */
    const moves = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -cols, ArrowDown: cols };
    addEventListener("keydown", (event) => {
      const move = event.shiftKey ? moves[event.key] : undefined;
      const action = move ? () => this.point(this.pointed === null ? 0 : (this.pointed + move + rows * cols) % (rows * cols)) : keys[event.key];
      const isTaken = event.target instanceof HTMLSelectElement || (event.key === " " && event.target instanceof HTMLButtonElement);
      if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      action();
    });
    this.timeline.oninput = () => this.jump(this.timeline.valueAsNumber);
    this.speed.onchange = () => this.changeSpeed(0);
    this.zoom.onchange = prefersDark.onchange = () => this.fit();
    addEventListener("resize", () => this.fit());
    byId("theme").addEventListener("click", () => this.fit());
  }

  /** @param {number} change */
  changeSpeed(change) {
    this.speed.selectedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speed.selectedIndex + change));
    this.setPlaying(this.timer !== null);
  }

  /** @param {boolean} isPlaying */
  setPlaying(isPlaying) {
    if (this.timer !== null) clearInterval(this.timer);
    if (isPlaying && this.step === this.last) this.show(this.first);
    const advance = () => {
      this.show(this.step + 1);
      if (this.step === this.last) this.setPlaying(false);
    };
    this.timer = isPlaying ? setInterval(advance, 1000 / SPEEDS[this.speed.selectedIndex]) : null;
    byId("play").textContent = byId("play").ariaLabel = isPlaying ? page.words.pause : page.words.play;
  }

  /** @param {number} step */
  jump(step) {
    this.setPlaying(false);
    this.show(step);
  }

  /** @param {number | null} tile */
  point(tile) {
    if (tile === this.pointed) return;
    this.pointed = tile;
    this.show(this.step);
  }

  fit() {
    const height = Math.max(240, Math.min(innerHeight * 0.8, innerHeight - 230));
    for (const { board, frame } of this.views) board.fit(frame.clientWidth, height, ZOOMS[this.zoom.selectedIndex], isDark());
    const looks = page.runs[0].looks.filter((look, at, all) => all.findIndex((other) => other.name === look.name) === at);
    const entry = (/** @type {string} */ name, /** @type {string} */ mark, /** @type {string} */ cssText) => {
      const [item, swatch] = [document.createElement("li"), document.createElement("span")];
      swatch.textContent = mark;
      swatch.style.cssText = cssText;
      item.append(swatch, name);
      return item;
    };
    const entries = looks.map((look) => entry(look.name, look.mark ?? "", `background: ${(isDark() ? look.dark : look.light)[4]}`));
    if (this.views.length > 1) entries.push(entry(page.words.differs, "", "border: 2px dashed light-dark(#8a1fd1, #e0a6ff)"));
    byId("legend").replaceChildren(...entries);
    this.show(this.step);
  }

  /** @param {number} step */
  show(step) {
    this.step = Math.max(this.first, Math.min(this.last, step));
    this.timeline.valueAsNumber = this.step;
    byId("position").textContent = `${this.step} / ${Math.max(...page.runs.map((run) => run.lastStep))}`;
    for (const { board } of this.views) {
      board.frames.seek(Math.max(0, Math.min(board.run.captions.length - 1, this.step - board.run.firstStep)));
    }
    const differing = this.differingTiles();
    for (const { board, caption, reason } of this.views) {
      board.draw(this.pointed, differing);
      caption.textContent = board.canvas.ariaLabel = board.run.captions[board.frames.index];
      reason.textContent = this.pointed === null ? page.words.point : this.explain(board, this.pointed);
    }
  }

  differingTiles() {
    if (this.views.length !== 2) return [];
    const [a, b] = this.views.map(({ board }) => board);
    const name = (/** @type {Board} */ board, /** @type {number} */ at) => board.run.looks[board.frames.planes[1][at]].name;
    return [...a.frames.planes[0].keys()].filter((at) => a.frames.planes[0][at] !== b.frames.planes[0][at] || name(a, at) !== name(b, at));
  }

  /**
   * @param {Board} board
   * @param {number} tile
   */
  explain({ run, frames }, tile) {
    const [value, look, a, b] = frames.planes.map((plane) => plane[tile]);
    const cell = { row: run.top + Math.floor(tile / run.cols) + 1, col: run.left + (tile % run.cols) + 1 };
    return fill(page.words.cell, cell) + fill(run.looks[look].reason, { value, a, b });
  }
}

byId("theme").textContent = page.words.theme;
byId("theme").addEventListener("click", () => {
  document.documentElement.style.colorScheme = isDark() ? "light" : "dark";
});
if (page.runs.length > 0) Promise.all(page.runs.map(Frames.unpack)).then((frames) => new Player(frames));
