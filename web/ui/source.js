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

/** @type {(source: Source, located: Located) => string} For whitespace, which says nothing alone: what is around it. */
export function snippetInContext(source, { start, end }) {
  const reach = 24;
  const before = textBetween(source, start.offset - reach, start.offset);
  return `…${before}␣${textBetween(source, end.offset, end.offset + reach)}…`.replace(/\s+/g, ' ');
}

/** @type {(source: Source) => Source} Without the line end after `<template>` and the space before `</template>`. */
export function withoutBlankEnds({ text, start }) {
  const skipped = /^\r?\n/.exec(text)?.[0].length ?? 0;
  const first = skipped > 0 ? { line: start.line + 1, column: 1, offset: start.offset + skipped } : start;
  return { text: text.slice(skipped).trimEnd(), start: first };
}

/** @param {Located} located */
export function lineAndColumn({ start }) {
  return `${start.line}:${start.column}`;
}
