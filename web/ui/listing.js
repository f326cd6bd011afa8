import { h } from './dom.js';

/** @typedef {{text: string, class?: string}} Piece */

// Past this many characters, colouring and linking would stall the page.
export const longestColouredText = 150_000;
// Up to this many, all of a text is coloured at once. A longer one is coloured as it comes into view.
export const longestEagerText = 4000;
const linesPerChunk = 40;

/**
 * @template {Piece} P
 * @param {P[]} pieces
 */
function linesOfPieces(pieces) {
  /** @type {{text: string, piece: P}[][]} */
  const lines = [[]];
  for (const piece of pieces) {
    for (const text of piece.text.includes('\n') ? piece.text.split(/(?<=\n)/) : [piece.text]) {
      lines[lines.length - 1].push({ text, piece });
      if (text.endsWith('\n')) lines.push([]);
    }
  }
  return lines;
}

/** @type {(className?: string, text?: string) => HTMLElement} A listing makes thousands, too many for `h`. */
function span(className = '', text = '') {
  const element = document.createElement('span');
  element.className = className;
  element.textContent = text;
  return element;
}

/**
 * Text in coloured pieces. An element for each piece is what makes a long text slow, so lines stay plain text until
 * they are seen or marked.
 * @template {Piece} P
 */
export class Listing {
  element = h('pre', { class: 'listing' });
  /** @type {Map<EventTarget | null, P>} Of the coloured lines. */
  #pieces = new Map();
  /** @type {(piece: P) => boolean} */
  #isMarked = () => false;
  #chunks;

  /**
   * @param {P[]} pieces
   * @param {{eagerChunks: number, firstLine?: number}} layout With `firstLine`, the lines are numbered.
   */
  constructor(pieces, { eagerChunks, firstLine }) {
    const lines = linesOfPieces(pieces);
    this.#chunks = Array.from({ length: Math.ceil(lines.length / linesPerChunk) }, (_, index) => {
      const own = lines.slice(index * linesPerChunk, (index + 1) * linesPerChunk);
      const element = span('chunk', own.map((line) => line.map(({ text }) => text).join('')).join(''));
      return { lines: own, element, firstLine: firstLine && firstLine + index * linesPerChunk, isColoured: false };
    });
    this.element.append(...this.#chunks.map(({ element }) => element));
    this.#chunks.slice(0, eagerChunks).forEach((_, index) => this.#colour(index));
    if (this.#chunks.length > eagerChunks) this.#colourOnSight();
  }

  /** @param {EventTarget | null} target */
  pieceOf(target) {
    return this.#pieces.get(target);
  }

  /**
   * Highlights the pieces that pass the test, and no others.
   * @param {(piece: P) => boolean} test
   */
  mark(test) {
    this.#isMarked = test;
    for (const [element, piece] of this.#pieces) {
      /** @type {Element} */ (element).classList.toggle('pointed', test(piece));
    }
  }

  /** @type {(test: (piece: P) => boolean) => Element | undefined} That of the first piece that passes. */
  find(test) {
    const index = this.#chunks.findIndex(({ lines }) =>
      lines.some((line) => line.some(({ text, piece }) => test(piece) && text.trim())),
    );
    if (index < 0) return undefined;
    // Coloured lines wrap otherwise, so those above must have their height before this one is scrolled to.
    this.#colour(Math.max(index - 1, 0));
    this.#colour(index);
    return [...this.#chunks[index].element.querySelectorAll('.line > span')].find((element) =>
      test(/** @type {P} */ (this.#pieces.get(element))),
    );
  }

  #colourOnSight() {
    const indices = new Map(this.#chunks.map(({ element }, index) => [/** @type {Element} */ (element), index]));
    const observer = new IntersectionObserver((entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) this.#colour(indices.get(target) ?? 0);
    });
    for (const element of indices.keys()) observer.observe(element);
  }

  /** @param {number} index Each line becomes a block of its own, so that a long one wraps under its indentation. */
  #colour(index) {
    const chunk = this.#chunks[index];
    if (chunk.isColoured) return;
    chunk.isColoured = true;
    const blocks = chunk.lines.map((parts, number) => {
      const line = span('line');
      if (chunk.firstLine) line.dataset.line = String(chunk.firstLine + number);
      for (const { text, piece } of parts) {
        const indent = line.hasChildNodes() ? '' : text.slice(0, text.search(/[^ \t]|$/));
        if (indent) {
          line.style.setProperty('--indent', String(indent.replaceAll('\t', '  ').length));
          line.appendChild(document.createElement('i')).textContent = indent;
        }
        if (text.length === indent.length) continue;
        const part = line.appendChild(span(piece.class, text.slice(indent.length)));
        if (this.#isMarked(piece)) part.classList.add('pointed');
        this.#pieces.set(part, piece);
      }
      return line;
    });
    chunk.element.replaceChildren(...blocks);
  }
}

/** @param {string} text */
export function plainListing(text) {
  return h('pre', { class: 'listing' }, text);
}
