// A key press can come between two slices, and what is left to draw then waits for the newer text.
const sliceMilliseconds = 12;
// A text that takes longer than this to draw waits for a pause in the typing.
const slowDrawMilliseconds = 40;
const typingPauseMilliseconds = 200;

/**
 * Draws the parts of the page that lag behind its state, a few at a time.
 * @template Part
 */
export class DrawQueue {
  #draw;
  /** @type {Set<Part>} */
  #behind = new Set();
  /** @type {Map<Part, number>} */
  #lastDurations = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {(part: Part) => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  get isBehind() {
    return this.#behind.size > 0;
  }

  /** @param {Part[]} parts */
  drawNow(parts) {
    this.#behind = new Set([...parts, ...this.#behind]);
    this.#drawSlice();
  }

  /** @param {Part[]} parts */
  drawAfterTyping(parts) {
    this.#behind = new Set([...parts, ...this.#behind]);
    const durations = parts.map((part) => this.#lastDurations.get(part) ?? Infinity);
    const isSlow = durations.reduce((total, duration) => total + duration) > slowDrawMilliseconds;
    this.#drawSliceAfter(isSlow ? typingPauseMilliseconds : 0);
  }

  /** @param {number} milliseconds */
  #drawSliceAfter(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#drawSlice(), milliseconds);
  }

  #drawSlice() {
    // Set first, so that a part that throws does not hold up the others.
    this.#drawSliceAfter(0);
    const deadline = performance.now() + sliceMilliseconds;
    for (const part of this.#behind) {
      const began = performance.now();
      if (began > deadline) return;
      this.#behind.delete(part);
      this.#draw(part);
      this.#lastDurations.set(part, performance.now() - began);
    }
    clearTimeout(this.#timer);
  }
}
