/**
 * `count` pieces in a row. Each `§` in the piece becomes its number, so that no two are alike.
 * @param {number} count
 * @param {string} piece
 */
export function repeat(count, piece) {
  return Array.from({ length: count }, (_, index) => piece.replaceAll('§', String(index))).join('');
}

/**
 * @param {number} depth
 * @param {string} open
 * @param {string} inner
 * @param {string} close
 */
export function nest(depth, open, inner, close) {
  return repeat(depth, open) + inner + close.repeat(depth);
}
