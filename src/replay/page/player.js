// The controls.

const SPEEDS = [0.5, 1, 2, 5, 15, 60];
const ZOOMS = [1, 2, 4, 8, 16];
/** What the controls, a caption and a reason take of the window's height. */
const HEIGHT_AROUND_BOARD = 250;

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const isDark = () => (document.documentElement.style.colorScheme || (prefersDark.matches ? "dark" : "light")) === "dark";

class Player {
  /** @param {Frames[]} frames */
  constructor(frames) {
    this.timeline = /** @type {HTMLInputElement} */ (byId("timeline"));
    this.stepBox = /** @type {HTMLInputElement} */ (byId("step"));
    this.speed = this.menu("speed", SPEEDS.map(String));
    this.zoom = this.menu("zoom", ZOOMS.map((zoom) => `${zoom}×`));
    const inStep = page.runs.some((run) => !run.hasOwnSlider) ? page.runs.filter((run) => !run.hasOwnSlider) : page.runs;
    this.first = Math.min(...inStep.map((run) => run.firstStep));
    this.last = Math.max(...inStep.map((run) => run.firstStep + run.captions.length - 1));
    this.finalStep = Math.max(...inStep.map((run) => run.lastStep));
    this.opening = page.moments.find(({ step }) => this.holds(step))?.step ?? (page.opensAtTheEnd ? this.last : this.first);
    this.step = this.stepInAddress() ?? this.opening;
    /** @type {Cell | null} */
    this.pointed = null;
    /** @type {number | null} */
    this.timer = null;
    /** A control keeps the keys only if it was reached with Tab. */
    this.isTabbing = false;
    this.views = page.runs.map((run, at) => new View(run, frames[at]));
    /** @type {number[][]} The tiles of each view that are unlike the right ones at this step. */
    this.rings = [];
    this.speed.selectedIndex = this.last - this.first > 60 ? 3 : 1;
    Object.assign(this.timeline, { min: this.first, max: this.last, ariaLabel: page.words.timeline });
    Object.assign(this.stepBox, { min: this.first, max: this.last, ariaLabel: page.words.step });
    byId("last-step").textContent = `/ ${this.finalStep}`;
    for (const id of ["axes", "keys"]) byId(id).textContent = page.words[id];
    byId("runs").style.setProperty("--run-count", String(Math.min(3, page.runs.length)));
    byId("runs").style.setProperty("--run-count-on-a-phone", String(Math.min(2, page.runs.length)));
    this.listenToControls();
    this.listenToBoards();
    addEventListener("keydown", (event) => this.press(event));
    byId("player").hidden = false;
    this.setPlaying(false);
    this.fit();
  }

  /** A step that matters may lie outside those that the page holds. @param {number} step */
  holds(step) {
    return step >= this.first && step <= this.last;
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

  /** @returns {Record<string, () => void>} */
  get actions() {
    return {
      first: () => this.jump(this.first),
      back: () => this.jump(this.step - 1),
      play: () => this.setPlaying(this.timer === null),
      forward: () => this.jump(this.step + 1),
      last: () => this.jump(this.last),
    };
  }

  listenToControls() {
    for (const [id, action] of Object.entries(this.actions)) {
      Object.assign(byId(id), { onclick: action, title: page.words[id], ariaLabel: page.words[id] });
    }
    for (const { step, label } of page.moments) {
      const properties = { type: "button", textContent: label, disabled: !this.holds(step), onclick: () => this.jump(step) };
      byId("moments").append(Object.assign(document.createElement("button"), properties));
    }
    this.timeline.oninput = () => this.jump(this.timeline.valueAsNumber);
    this.stepBox.onfocus = () => this.setPlaying(false);
    this.stepBox.onchange = () => this.jump(Number.isFinite(this.stepBox.valueAsNumber) ? Math.round(this.stepBox.valueAsNumber) : this.step);
    this.speed.onchange = () => this.changeSpeed(0);
    this.zoom.onchange = prefersDark.onchange = () => this.fit();
    addEventListener("resize", () => this.fit());
    byId("theme").addEventListener("click", () => this.fit());
    addEventListener("pointerdown", () => (this.isTabbing = false));
    addEventListener("hashchange", () => this.jump(this.stepInAddress() ?? this.step));
    // Browsers limit how often the address may change, so it waits for the end of a gesture.
    for (const type of ["keyup", "click", "change"]) addEventListener(type, () => this.putStepInAddress());
  }

  listenToBoards() {
    for (const view of this.views) {
      const point = (/** @type {MouseEvent} */ event) => {
        const tile = view.board.tileUnder(event);
        this.point(tile === null ? null : view.cellOf(tile));
      };
      view.slider?.addEventListener("input", () => this.show(this.step));
      view.board.canvas.addEventListener("pointermove", point);
      view.board.canvas.addEventListener("pointerdown", point);
      view.scroller.addEventListener("scroll", () => {
        // The boards that follow this one report their scrolling too, but have been drawn there already.
        const { shift, scale } = view.board;
        const isDrawn = shift.x === Math.round(view.scroller.scrollLeft * scale) && shift.y === Math.round(view.scroller.scrollTop * scale);
        if (!isDrawn) this.centreOn(view.centre, view);
      });
    }
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.isTabbing ||= event.key === "Tab";
    const { target, key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (this.views.some((view) => view.slider === target)) return;
    // Space, Home and End must still scroll a report whose player is out of sight, and unfold its rules.
    if (!this.isInSight || (target instanceof HTMLElement && target.matches("summary, #source *"))) return;
    if (target === this.stepBox) {
      if (key === "Enter") this.stepBox.blur();
      return;
    }
    if (/^\d$/.test(key)) {
      this.stepBox.focus();
      this.stepBox.value = "";
      return;
    }
    const { first, last, back, forward, play } = this.actions;
    const [faster, slower] = [() => this.changeSpeed(1), () => this.changeSpeed(-1)];
    /** @type {Record<string, (() => void) | undefined>} */
    const keys = { Home: first, End: last, ArrowLeft: back, ArrowRight: forward, " ": play, "+": faster, "=": faster, "-": slower };
    /** @type {Record<string, [number, number] | undefined>} */
    const moves = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
    const move = event.shiftKey ? moves[key] : undefined;
    const action = move ? () => this.movePointer(...move) : keys[key];
    const isControlsKey = target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
    if (!action || (isControlsKey && this.isTabbing)) return;
    event.preventDefault();
    if (isControlsKey) target.blur();
    action();
  }

  get isInSight() {
    const { top, bottom } = byId("player").getBoundingClientRect();
    return top < innerHeight && bottom > 0;
  }

  stepInAddress() {
    const found = /^#step=(\d+)$/.exec(location.hash);
    return found ? Number(found[1]) : null;
  }

  putStepInAddress() {
    const opening = this.stepInAddress() ?? this.opening;
    if (this.step !== opening) history.replaceState(null, "", `#step=${this.step}`);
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
      if (this.step < this.last) return;
      this.setPlaying(false);
      this.putStepInAddress();
    };
    this.timer = isPlaying ? setInterval(advance, 1000 / SPEEDS[this.speed.selectedIndex]) : null;
    byId("play").textContent = byId("play").ariaLabel = isPlaying ? page.words.pause : page.words.play;
  }

  /** @param {number} step */
  jump(step) {
    this.setPlaying(false);
    this.show(step);
  }

  /** @param {Cell | null} cell */
  point(cell) {
    if (cell?.row === this.pointed?.row && cell?.col === this.pointed?.col) return;
    this.pointed = cell;
    this.draw();
  }

  /**
   * @param {number} down
   * @param {number} right
   */
  movePointer(down, right) {
    const { rows, cols } = page.runs[0];
    const { pointed } = this;
    const cell = pointed ? { row: (pointed.row + down + rows) % rows, col: (pointed.col + right + cols) % cols } : { row: 0, col: 0 };
    this.point(cell);
    if (!this.views[0].isInView(cell)) this.centreOn({ x: (cell.col + 0.5) / cols, y: (cell.row + 0.5) / rows });
  }

  /**
   * @param {{x: number, y: number}} centre
   * @param {View} [leader] The board that is there already.
   */
  centreOn(centre, leader) {
    for (const view of this.views.filter((view) => view !== leader)) view.centre = centre;
    this.draw();
  }

  fit() {
    const { centre } = this.views[0];
    const height = Math.max(200, innerHeight - HEIGHT_AROUND_BOARD);
    for (const view of this.views) view.fit(height, ZOOMS[this.zoom.selectedIndex], isDark());
    this.show(this.step);
    this.centreOn(centre);
  }

  /** @param {number} step */
  show(step) {
    this.step = Math.max(this.first, Math.min(this.last, step));
    this.timeline.valueAsNumber = this.stepBox.valueAsNumber = this.step;
    byId("position").textContent = `${this.step} / ${this.finalStep}`;
    for (const view of this.views) view.seek(this.step);
    this.findRings();
    fillLegend(this.views, this.rings.some((tiles) => tiles.length > 0), isDark());
    this.draw();
  }

  findRings() {
    this.rings = this.views.map((view) => (view.run.isCompared ? view.tilesUnlike(this.views[0]) : view.wrongTiles()));
  }

  draw() {
    this.views.forEach((view, at) => view.draw(this.pointed, this.rings[at]));
  }
}
