// One run on the page: its title, caption, scrolling board and reason.

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{runs: Run[], moments: {step: number, label: string}[], opensAtTheEnd: boolean, input: string, words: Record<string, string>}} */
const page = JSON.parse(byId("data").textContent ?? "");

/**
 * Every text from the data goes in through textContent, never as markup.
 * @param {string} template
 * @param {Record<string, string | number>} blanks
 */
const fill = (template, blanks) => template.replace(/\{(\w+)\}/g, (_, name) => String(blanks[name]));

/**
 * Sets an element's text, with what stands between backticks as code.
 * @param {HTMLElement} element
 * @param {string} text
 */
function setProse(element, text) {
  const asCode = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  element.replaceChildren(...text.split(/`([^`]*)`/).map((piece, at) => (at % 2 === 1 ? asCode(piece) : piece)));
}

class View {
  /**
   * @param {Run} run
   * @param {Frames} frames
   */
  constructor(run, frames) {
    const section = /** @type {DocumentFragment} */ (/** @type {HTMLTemplateElement} */ (byId("run")).content.cloneNode(true));
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (section.querySelector(selector));
    this.run = run;
    this.frames = frames;
    this.board = new Board(run, frames, /** @type {HTMLCanvasElement} */ (part("canvas")));
    this.caption = part(".caption");
    this.reason = part(".reason");
    this.scroller = part(".board");
    this.extent = part(".extent");
    part("h3").textContent = [run.label, ...this.whatIsCropped()].filter(Boolean).join(" · ");
    this.slider = run.hasOwnSlider ? this.addSlider() : null;
    byId("runs").append(section);
  }

  addSlider() {
    const { firstStep, captions, label } = this.run;
    const lastStep = firstStep + captions.length - 1;
    // Nothing is known of these boards, but that the last is the one that gave the answer or the crash.
    const range = { type: "range", min: firstStep, max: lastStep, value: lastStep };
    const slider = Object.assign(document.createElement("input"), range, { className: "own-slider", ariaLabel: label });
    // The runs line up in four rows, so the slider shares the caption's.
    const row = document.createElement("div");
    this.caption.before(row);
    row.append(this.caption, slider);
    return slider;
  }

  whatIsCropped() {
    const { top, left, rows, cols, boardSize, firstStep, lastStep, captions } = this.run;
    const window = { rows: `${top + 1}–${top + rows}`, cols: `${left + 1}–${left + cols}`, size: boardSize.join("×") };
    const steps = { steps: `${firstStep}–${firstStep + captions.length - 1}`, last: lastStep };
    return [
      rows * cols < boardSize[0] * boardSize[1] ? fill(page.words.part, window) : "",
      captions.length <= lastStep ? fill(page.words.someSteps, steps) : "",
    ];
  }

  /** The middle of what is in view, as shares of the board's width and height. */
  get centre() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = this.scroller;
    return { x: (scrollLeft + clientWidth / 2) / scrollWidth, y: (scrollTop + clientHeight / 2) / scrollHeight };
  }

  set centre({ x, y }) {
    const { clientWidth, clientHeight, scrollWidth, scrollHeight } = this.scroller;
    this.scroller.scrollTo(Math.round(x * scrollWidth - clientWidth / 2), Math.round(y * scrollHeight - clientHeight / 2));
  }

  /**
   * @param {number} height
   * @param {number} zoom
   * @param {boolean} isDark
   */
  fit(height, zoom, isDark) {
    const size = this.board.fit(this.scroller.offsetWidth, height, zoom, isDark);
    this.scroller.style.maxHeight = `${height}px`;
    Object.assign(this.extent.style, { width: `${size.width}px`, height: `${size.height}px` });
    // The old canvas would hold the scroll bars open.
    this.board.setView(1, 1);
    this.board.setView(Math.min(size.width, this.scroller.clientWidth), Math.min(size.height, this.scroller.clientHeight));
  }

  /** @param {number} sharedStep */
  seek(sharedStep) {
    const step = this.slider?.valueAsNumber ?? sharedStep;
    this.frames.seek(Math.max(0, Math.min(this.run.captions.length - 1, step - this.run.firstStep)));
  }

  /**
   * @param {Cell | null} pointed
   * @param {number[]} differing
   */
  draw(pointed, differing) {
    const { board, run, scroller } = this;
    const tile = pointed && pointed.row < run.rows && pointed.col < run.cols ? pointed.row * run.cols + pointed.col : null;
    board.shift = { x: Math.round(scroller.scrollLeft * board.scale), y: Math.round(scroller.scrollTop * board.scale) };
    board.draw(tile, differing);
    const caption = run.captions[this.frames.index];
    // A screen reader would say it again each time that it is set.
    if (board.canvas.ariaLabel !== caption) setProse(this.caption, caption);
    board.canvas.ariaLabel = caption;
    const hint = run === page.runs[0] ? page.words.point : "";
    this.reason.textContent = tile === null ? hint : this.explain(tile);
    this.reason.classList.toggle("of-a-cell", tile !== null);
  }

  /** @param {number} tile */
  explain(tile) {
    const [number, , a, b] = this.frames.planes.map((plane) => plane[tile]);
    const look = this.lookAt(tile);
    const value = writingOf(look, number) || number;
    const { row, col } = this.cellOf(tile);
    const place = { row: this.run.top + row + 1, col: this.run.left + col + 1 };
    return fill(page.words.cell, place) + fill(look.reason, { value, a, b });
  }

  /** @param {number} tile */
  lookAt(tile) {
    return this.run.looks[this.frames.lookAt(tile)];
  }

  wrongTiles() {
    if (!this.run.looks.some((look) => look.isWrong)) return [];
    return [...this.frames.planes[0].keys()].filter((tile) => this.lookAt(tile).isWrong);
  }

  /**
   * @typedef {{row: number, col: number}} Cell Counted from 0, within the run.
   * @param {number} tile
   * @returns {Cell}
   */
  cellOf(tile) {
    return { row: Math.floor(tile / this.run.cols), col: tile % this.run.cols };
  }

  /** @param {Cell} cell */
  isInView({ row, col }) {
    const { board } = this;
    const [x, y] = [board.x(col + 0.5), board.y(row + 0.5)];
    return Math.min(x, y) > board.margin && x < board.canvas.width && y < board.canvas.height;
  }

  /** @param {View} other */
  tilesUnlike(other) {
    const [values, otherValues] = [this.frames.planes[0], other.frames.planes[0]];
    return [...values.keys()].filter((at) => values[at] !== otherValues[at] || this.lookAt(at).name !== other.lookAt(at).name);
  }
}
