/** @import { Located, Source } from './records.js' */

/** @type {(text: string) => Source} */
export function wholeFile(text) {
  return { text, start: { line: 1, column: 1, offset: 0 } };
}

/** @type {(source: Source, from: number, to: number) => string} The offsets are the file's. */
export function textBetween({ text, start }, from, to) {
  return text.slice(Math.max(from - start.offset, 0), Math.max(to - start.offset, 0));
}

/** @type {(source: Source, located: Located) => string} The start of that part, on one line. */
export function snippet(source, { start, end }) {
  const longest = 90;
  const text = textBetween(source, start.offset, Math.min(end.offset, start.offset + longest));
  return text.replace(/\s+/g, ' ') + (end.offset - start.offset > longest ? '…' : '');
}

/** @param {Located} located */
export function lineAndColumn({ start }) {
  return `${start.line}:${start.column}`;
}
