// Draws one run's current frame. The canvas holds only the part in view, so a board can be zoomed to any size.

/** A longer number, such as a stand-in for infinity, is squeezed into its tile. It is never cut. */
const MOST_DIGITS = 7;
/** In CSS pixels, the height of the smallest tile that has room for writing. */
const LEAST_WRITTEN_HEIGHT = 11;

/**
 * What is written on a tile: a number, a letter or nothing.
 * @param {Look} look
 * @param {number} value
 */
function writingOf(look, value) {
  if (look.isLettered) return String.fromCodePoint(value);
  return look.isNumbered ? String(value) : "";
}

/**
 * @param {Look} look
 * @param {number} value
 * @param {Run} run
 * @param {boolean} isDark
 */
function fillOf(look, value, run, isDark) {
  const fills = isDark ? look.dark : look.light;
  const share = Math.min(1, Math.max(0, value / Math.max(1, run.darkest)));
  return fills[Math.floor(share * (fills.length - 1))];
}

class Board {
  /**
   * @param {Run} run
   * @param {Frames} frames
   * @param {HTMLCanvasElement} canvas
   */
  constructor(run, frames, canvas) {
    this.run = run;
    this.frames = frames;
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** All measures are in device pixels. */
    this.tile = { width: 1, height: 1 };
    this.margin = 0;
    /** How far the board is scrolled. */
    this.shift = { x: 0, y: 0 };
    this.scale = 1;
    this.isDark = false;
    /** @type {Map<number, Uint32Array>[]} By flagged look and by value. Copying a tile's pixels is far faster than drawing it. */
    this.sprites = [];
    this.stencil = /** @type {CanvasRenderingContext2D} */ (
      document.createElement("canvas").getContext("2d", { willReadFrequently: true })
    );
    this.image = new ImageData(1, 1);
  }

  /**
   * Sizes the tiles to the room there is, and gives the size of the whole board in CSS pixels.
   * @param {number} width
   * @param {number} height
   * @param {number} zoom
   * @param {boolean} isDark
   */
  fit(width, height, zoom, isDark) {
    const { rows, cols, digits } = this.run;
    const aspect = Math.max(1, 0.28 * Math.min(digits, MOST_DIGITS) + 0.2);
    const margin = 8 + 6 * String(Math.max(this.run.top + rows, this.run.left + cols)).length;
    const side = Math.min(64, (width - 1.5 * margin) / cols / aspect, (height - margin - 4) / rows);
    this.scale = Math.min(devicePixelRatio, 2);
    const pixels = Math.max(2, side * this.scale) * zoom;
    this.tile = { width: Math.floor(pixels * aspect), height: Math.floor(pixels) };
    this.margin = Math.round(margin * this.scale);
    this.isDark = isDark;
    this.sprites = this.run.looks.flatMap(() => [new Map(), new Map()]);
    Object.assign(this.stencil.canvas, this.tile);
    const [across, down] = [1.4 * this.margin + cols * this.tile.width, this.margin + rows * this.tile.height + 3];
    return { width: Math.floor(across / this.scale), height: Math.floor(down / this.scale) };
  }

  /**
   * Sizes the canvas, in CSS pixels.
   * @param {number} width
   * @param {number} height
   */
  setView(width, height) {
    Object.assign(this.canvas, { width: Math.round(width * this.scale), height: Math.round(height * this.scale) });
    Object.assign(this.canvas.style, { width: `${width}px`, height: `${height}px` });
    const most = (/** @type {number} */ count, /** @type {number} */ room, /** @type {number} */ size) =>
      Math.min(count, Math.ceil(room / size) + 1) * size;
    const { run, tile, canvas } = this;
    this.image = new ImageData(most(run.cols, canvas.width, tile.width), most(run.rows, canvas.height, tile.height));
  }

  /** Where a column starts on the canvas, counted within the run. @param {number} col */
  x(col) {
    return this.margin + col * this.tile.width - this.shift.x;
  }

  /** @param {number} row */
  y(row) {
    return this.margin + row * this.tile.height - this.shift.y;
  }

  get ink() {
    return this.isDark ? "#eef1f5" : "#181e28";
  }

  /**
   * @param {number | null} pointed The tile under the pointer.
   * @param {number[]} differing Tiles that are unlike those of the right run.
   */
  draw(pointed, differing) {
    const { pen, tile } = this;
    pen.clearRect(0, 0, this.canvas.width, this.canvas.height);
    this.drawTiles();
    pen.lineWidth = Math.max(1, Math.min(3 * this.scale, tile.height / 8));
    pen.strokeStyle = this.ink;
    this.drawOutline();
    pen.strokeStyle = this.isDark ? "#e0a6ff" : "#8a1fd1";
    pen.setLineDash([3 * this.scale, 2 * this.scale]);
    differing.forEach((at) => this.ring(at));
    pen.setLineDash([]);
    pen.strokeStyle = this.ink;
    if (pointed !== null) this.ring(pointed);
    this.drawAxes();
  }

  drawTiles() {
    const { run, tile, image } = this;
    const [values, looks] = this.frames.planes;
    const [rows, cols] = [image.height / tile.height, image.width / tile.width];
    const top = Math.max(0, Math.min(run.rows - rows, Math.floor(this.shift.y / tile.height)));
    const left = Math.max(0, Math.min(run.cols - cols, Math.floor(this.shift.x / tile.width)));
    const pixels = new Uint32Array(image.data.buffer);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        const at = (top + row) * run.cols + left + col;
        const sprite = this.sprites[looks[at]].get(values[at]) ?? this.drawSprite(looks[at], values[at]);
        let target = row * tile.height * image.width + col * tile.width;
        for (let source = 0; source < sprite.length; target += image.width) {
          for (let x = 0; x < tile.width; x++) pixels[target + x] = sprite[source++];
        }
      }
    }
    this.pen.putImageData(image, this.x(left), this.y(top));
  }

  /** @param {number} at */
  ring(at) {
    const { pen, run, tile } = this;
    const [x, y, inset] = [this.x(at % run.cols), this.y(Math.floor(at / run.cols)), pen.lineWidth];
    pen.strokeRect(x + inset / 2, y + inset / 2, tile.width - inset - 1, tile.height - inset - 1);
  }

  /** The numbers stay at the edges, over whatever has scrolled under them. */
  drawAxes() {
    const { pen, run, tile, margin, canvas } = this;
    const band = margin - 2 * this.scale;
    pen.clearRect(0, 0, canvas.width, band);
    pen.clearRect(0, 0, band, canvas.height);
    pen.font = `${10 * this.scale}px system-ui, sans-serif`;
    pen.fillStyle = this.isDark ? "#9aa5b4" : "#626c7a";
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const every = [1, 2, 5, 10, 20].find((count) => count * tile.height >= margin * 0.9) ?? 50;
    for (let col = 0; col < run.cols; col++) {
      const [number, x] = [run.left + col + 1, this.x(col + 0.5)];
      if (number % every === 0 && x > margin) pen.fillText(String(number), x, margin - 8 * this.scale);
    }
    for (let row = 0; row < run.rows; row++) {
      const [number, y] = [run.top + row + 1, this.y(row + 0.5)];
      if (number % every === 0 && y > margin) pen.fillText(String(number), margin / 2 - 1, y);
    }
  }

  drawOutline() {
    const { pen, run, tile } = this;
    const outline = run.outlines[this.frames.index];
    if (!outline) return;
    const x = (/** @type {number} */ col) => this.x(col - run.left) - 0.5;
    const y = (/** @type {number} */ row) => this.y(row - run.top) - 0.5;
    const [bottom, right, edge] = [run.top + run.rows, run.left + run.cols, pen.lineWidth / 2];
    pen.save();
    pen.beginPath();
    pen.rect(x(run.left) - edge, y(run.top) - edge, run.cols * tile.width + 2 * edge, run.rows * tile.height + 2 * edge);
    pen.clip();
    pen.beginPath();
    if ("blocks" in outline) {
      const side = outline.blocks;
      for (let row = run.top - (run.top % side); row <= bottom; row += side) pen.rect(0, y(row), x(right) + edge, 0);
      for (let col = run.left - (run.left % side); col <= right; col += side) pen.rect(x(col), 0, 0, y(bottom) + edge);
    } else if ("cells" in outline) {
      for (const [row, col] of outline.cells) pen.rect(x(col - 1), y(row - 1), tile.width, tile.height);
    } else {
      const [top, left] = [y(outline.rows[0] - 1), x(outline.columns[0] - 1)];
      pen.rect(left, top, x(outline.columns[1]) - left, y(outline.rows[1]) - top);
    }
    pen.stroke();
    pen.restore();
  }

  /**
   * @param {number} flaggedLook Twice the look's index, and 1 more if this step has changed the tile.
   * @param {number} value
   */
  drawSprite(flaggedLook, value) {
    const [{ width, height }, look, pen] = [this.tile, this.run.looks[flaggedLook >> 1], this.stencil];
    pen.clearRect(0, 0, width, height);
    const gap = height > 6 ? 1 : 0;
    pen.fillStyle = fillOf(look, value, this.run, this.isDark);
    pen.fillRect(0, 0, width - gap, height - gap);
    pen.fillStyle = this.ink;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const write = (/** @type {string} */ text, /** @type {number} */ size, x = width / 2, y = height * 0.54) => {
      pen.font = `${size}px system-ui, sans-serif`;
      pen.fillText(text, x - gap / 2, y - gap / 2, width * 0.9 - 1);
    };
    const writing = writingOf(look, value);
    if (writing && height >= LEAST_WRITTEN_HEIGHT * this.scale) {
      write(writing, Math.max(8 * this.scale, height * (look.isLettered ? 0.55 : 0.42)));
      if (look.mark) write(look.mark, height * 0.26, height * 0.19, height * 0.2);
    } else if (look.mark || writing) {
      // With no room for its number, a tile still needs more than its colour.
      write(look.mark ?? "·", height * (writing ? 0.5 : 0.62));
    }
    if (flaggedLook % 2 === 1) this.drawCorner(width - gap, Math.max(2, height * 0.24));
    const [sprite, known] = [new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer), this.sprites[flaggedLook]];
    if (known.size * sprite.length > 2e7) known.clear();
    known.set(value, sprite);
    return sprite;
  }

  /**
   * Marks the sprite that is being drawn as changed.
   * @param {number} right
   * @param {number} side
   */
  drawCorner(right, side) {
    const pen = this.stencil;
    pen.beginPath();
    pen.moveTo(right - side, 0);
    pen.lineTo(right, 0);
    pen.lineTo(right, side);
    pen.fill();
  }

  /** @param {MouseEvent} event */
  tileUnder(event) {
    const box = this.canvas.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) * this.scale, (event.clientY - box.top) * this.scale];
    if (Math.min(x, y) < this.margin) return null;
    const [row, col] = [Math.floor((y - this.y(0)) / this.tile.height), Math.floor((x - this.x(0)) / this.tile.width)];
    return row < this.run.rows && col < this.run.cols ? row * this.run.cols + col : null;
  }
}
