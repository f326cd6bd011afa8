// A few lines of a file: those that a place marks, or those that edits change, before and after.
import { h } from './dom.js';
import { textBetween } from './source.js';

/** @import { Located, Source, TextEdit } from './records.js' */
/** @typedef {{text: string, isMarked?: boolean}} Segment */
/** @typedef {{segments: Segment[], number?: number, change?: 'removed' | 'added'}} ExcerptLine */

// As many as app/output/audit/excerpts.cpp supplies.
const mostMarkedLines = 3;
const longestMark = 400;
const longestContext = 160;

/** @type {(source: Source, offset: number) => Segment} From the start of the line. */
function lineBefore(source, offset) {
  const window = textBetween(source, offset - longestContext - 1, offset);
  const text = window.slice(window.lastIndexOf('\n') + 1);
  return { text: text.length > longestContext ? `…${text.slice(-longestContext / 4)}` : text };
}

/** @type {(source: Source, offset: number) => Segment} To the end of the line. */
function lineAfter(source, offset) {
  const [text] = textBetween(source, offset, offset + longestContext + 1).split(/\r?\n/, 1);
  return { text: text.length > longestContext ? `${text.slice(0, longestContext / 4)}…` : text };
}

/** @param {Segment[]} segments */
function splitIntoLines(segments) {
  /** @type {Segment[][]} */
  const lines = [[]];
  for (const { text, isMarked } of segments) {
    text.split(/\r?\n/).forEach((part, index) => {
      if (index > 0) lines.push([]);
      if (part) lines[lines.length - 1].push({ text: part, isMarked });
    });
  }
  return lines;
}

/** @param {Segment[]} segments */
export function textOfSegments(segments) {
  return segments.map(({ text }) => text).join('');
}

/** @type {(source: Source, place: Located) => ExcerptLine[]} */
export function markedLines(source, { start, end }) {
  const marked = textBetween(source, start.offset, Math.min(end.offset, start.offset + longestMark));
  const after = end.offset - start.offset > longestMark ? { text: '…' } : lineAfter(source, end.offset);
  return splitIntoLines([lineBefore(source, start.offset), { text: marked, isMarked: true }, after])
    .slice(0, mostMarkedLines)
    .map((segments, index) => ({ segments, number: start.line + index }));
}

/**
 * Edits of one file, gathered where they touch the same line.
 * @template {TextEdit} Edit
 * @param {Edit[]} edits
 */
export function hunksOf(edits) {
  /** @type {Edit[][]} */
  const hunks = [];
  const inOrder = edits.toSorted(
    (left, right) => left.start.offset - right.start.offset || left.end.offset - right.end.offset,
  );
  for (const edit of inOrder) {
    const last = hunks.at(-1);
    if (last?.at(-1)?.end.line === edit.start.line) last.push(edit);
    else hunks.push([edit]);
  }
  return hunks;
}

/** @type {(source: Source, hunk: TextEdit[]) => ExcerptLine[]} With a line of context where the edits hold one. */
export function changedLines(source, hunk) {
  /** @param {(edit: TextEdit) => string} textOf */
  const linesWith = (textOf) =>
    splitIntoLines([
      lineBefore(source, hunk[0].start.offset),
      ...hunk.flatMap((edit, index) => [
        { text: textOf(edit), isMarked: true },
        hunk[index + 1]
          ? { text: textBetween(source, edit.end.offset, hunk[index + 1].start.offset) }
          : lineAfter(source, edit.end.offset),
      ]),
    ]);
  const before = linesWith(({ start, end }) => textBetween(source, start.offset, end.offset));
  const after = linesWith(({ text }) => text);

  const isSame = (/** @type {number} */ at) =>
    textOfSegments(before.at(at) ?? []) === textOfSegments(after.at(at) ?? []);
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && isSame(head)) head++;
  while (head + tail < shorter && isSame(-1 - tail)) tail++;

  const numbered = before.map((segments, index) => ({ segments, number: hunk[0].start.line + index }));
  const context = (/** @type {number} */ index) =>
    numbered[index] ? [{ ...numbered[index], segments: [{ text: textOfSegments(before[index]) }] }] : [];
  return [
    ...context(head - 1),
    ...numbered
      .slice(head, before.length - tail)
      .map((line) => ({ ...line, change: /** @type {const} */ ('removed') })),
    ...after.slice(head, after.length - tail).map((segments) => ({ segments, change: /** @type {const} */ ('added') })),
    ...context(before.length - tail),
  ];
}

/**
 * The lines lose the indentation that they share, and wrap, so that what is marked is in view on any screen.
 * @param {ExcerptLine[]} lines
 */
export function excerptView(lines) {
  const indents = lines.map(({ segments }) => textOfSegments(segments).search(/\S/));
  const shared = indents.reduce((least, indent) => (indent < 0 ? least : Math.min(least, indent)), Infinity);
  const rows = lines.map(({ segments, number, change }, index) => {
    const markTag = change === 'removed' ? 'del' : change === 'added' ? 'ins' : 'mark';
    const indent = Math.max(indents[index], 0);
    let toSkip = indent;
    const code = segments.map(({ text, isMarked }) => {
      // A clipped line may end in half a surrogate pair.
      const rest = text.slice(toSkip).replace(/\p{Surrogate}/gu, '');
      toSkip = Math.max(toSkip - text.length, 0);
      return rest && (isMarked ? h(markTag, {}, rest) : rest);
    });
    const own = textOfSegments(segments).slice(shared, indent);
    return h('span', { class: `row ${change ?? ''}`, 'data-line': number }, h('span', {}, own, code, '\n'));
  });
  return h('pre', { class: 'listing excerpt numbered' }, rows);
}
