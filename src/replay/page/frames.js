// Unpacks the frames of one run. The format is described in packing.rs.

/**
 * @typedef {object} Look
 * @property {string} name
 * @property {string} reason
 * @property {boolean} isNumbered
 * @property {boolean} isLettered Its value is the code of a letter.
 * @property {boolean} isWrong It is a cell of the solution's that differs from the right one.
 * @property {string | null} mark
 * @property {string[]} light
 * @property {string[]} dark
 */

/**
 * @typedef {{blocks: number} | {rows: number[], columns: number[]} | {cells: number[][]} | null} Outline
 * @typedef {{streams: string[], offsets: number[][], keyframeInterval: number}} Packed
 * @typedef {object} Run
 * @property {string} label
 * @property {boolean} [isCompared] Its tiles that differ from the first run's are ringed.
 * @property {boolean} hasOwnSlider Its steps are not those of the other runs, so the shared controls leave it alone.
 * @property {number} rows
 * @property {number} cols
 * @property {number} top
 * @property {number} left
 * @property {number[]} boardSize
 * @property {number} firstStep
 * @property {number} lastStep
 * @property {number} darkest
 * @property {number} digits The length of its longest number, with any sign.
 * @property {Look[]} looks
 * @property {string[]} captions
 * @property {Outline[]} outlines
 * @property {Packed} packed
 */

class Frames {
  /** @param {Run} run */
  static async unpack(run) {
    const inflate = async (/** @type {string} */ base64) => {
      const text = atob(base64);
      const bytes = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
      const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
      return new Uint8Array(await new Response(stream).arrayBuffer());
    };
    return new Frames(run, await Promise.all(run.packed.streams.map(inflate)));
  }

  /**
   * @param {Run} run
   * @param {Uint8Array[]} streams
   */
  constructor(run, streams) {
    this.packed = run.packed;
    this.streams = streams;
    /** The values, the looks with their flags for a change, and the two facts of the frame at `index`. */
    this.planes = streams.map(() => new Float64Array(run.rows * run.cols));
    this.index = -1;
  }

  /** @param {number} index */
  seek(index) {
    const keyframe = index - (index % this.packed.keyframeInterval);
    if (this.index > index || this.index < keyframe) this.index = keyframe - 1;
    while (this.index < index) {
      this.index++;
      this.planes.forEach((_, plane) => this.decode(plane));
    }
  }

  /** The index of a tile's look. @param {number} tile */
  lookAt(tile) {
    return this.planes[1][tile] >> 1;
  }

  get hasChanges() {
    return this.planes[1].some((flagged) => flagged % 2 === 1);
  }

  /** Each look in this frame, in the run's order, with the value of its first tile. */
  sampleOfEachLook() {
    /** @type {Map<number, number>} */
    const samples = new Map();
    this.planes[0].forEach((value, tile) => {
      if (!samples.has(this.lookAt(tile))) samples.set(this.lookAt(tile), value);
    });
    return [...samples].sort(([one], [other]) => one - other);
  }

  /** @param {number} which */
  decode(which) {
    const [plane, stream, values] = [this.planes[which], this.streams[which], this.planes[0]];
    let at = this.packed.offsets[which][this.index];
    const predictor = stream[at++];
    let left = 0;
    for (let tile = 0; tile < plane.length; tile++) {
      // Plain arithmetic, because bit operators would cut the numbers to 32 bits.
      let zigzag = 0;
      for (let scale = 1, more = true; more; scale *= 128) {
        more = stream[at] >= 128;
        zigzag += (stream[at++] & 127) * scale;
      }
      const predicted = predictor === 0 ? 0 : predictor === 1 ? left : predictor === 2 ? plane[tile] : values[tile];
      left = plane[tile] = predicted + (zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2);
    }
  }
}
