import { h } from './dom.js';

/** @typedef {{text: string, class?: string}} Piece */

// Past this many characters, colouring and linking would stall the page.
export const longestColouredText = 150_000;
const mostLinesLaidOutAtOnce = 1000;

/**
 * Text in coloured pieces. Each line is a block of its own, so that a long one wraps under its own indentation.
 * @template {Piece} P
 * @param {P[]} pieces
 * @returns {{element: HTMLElement, parts: Map<Element, P>}} `parts` has the pieces' elements, in order.
 */
export function listing(pieces) {
  const element = h('pre', { class: 'listing' });
  /** @type {Map<Element, P>} */
  const parts = new Map();
  const startLine = () => element.appendChild(h('span', { class: 'line' }));
  let line = startLine();
  for (const piece of pieces) {
    for (const text of piece.text.includes('\n') ? piece.text.split(/(?<=\n)/) : [piece.text]) {
      const indent = line.hasChildNodes() ? '' : text.slice(0, text.search(/[^ \t]|$/));
      if (indent) {
        line.style.setProperty('--indent', String(indent.replaceAll('\t', '  ').length));
        line.append(indent);
      }
      const rest = text.slice(indent.length);
      if (rest) parts.set(line.appendChild(span(rest, piece.class)), piece);
      if (text.endsWith('\n')) line = startLine();
    }
  }
  element.classList.toggle('long', element.childElementCount > mostLinesLaidOutAtOnce);
  return { element, parts };
}

/** @type {(text: string, className?: string) => HTMLElement} A listing makes tens of thousands, too many for `h`. */
function span(text, className = '') {
  const element = document.createElement('span');
  element.className = className;
  element.textContent = text;
  return element;
}

/** @param {string} text */
export function plainListing(text) {
  return h('pre', { class: 'listing' }, text);
}
