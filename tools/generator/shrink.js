// Cuts a failing source down to a small one that still fails. Candidates are tried in batches, since starting a
// process costs more than compiling a hundred of them.

/** @typedef {{start: number, end: number, text: string}[]} Edit Replacements, in order, that are made together. */

/**
 * @param {string} source
 * @param {Edit[]} edits They must not overlap.
 */
function apply(source, edits) {
  const lastFirst = edits.flat().sort((a, b) => b.start - a.start);
  return lastFirst.reduce((text, part) => text.slice(0, part.start) + part.text + text.slice(part.end), source);
}

const removal = (/** @type {number} */ start, /** @type {number} */ end) => ({ start, end, text: '' });
const saving = (/** @type {Edit} */ edit) =>
  edit.reduce((sum, { start, end, text }) => sum + end - start - text.length, 0);

/**
 * Drops an element, its content or its tags; drops an attribute; makes a value a single name.
 * @param {string} source
 * @returns {Edit[]}
 */
function markupEdits(source) {
  const edits = [];
  const open = [];
  for (const tag of source.matchAll(/<(\/?)([^\s<>/]+)(?:"[^"]*"|[^<>"])*>/g)) {
    const span = removal(tag.index, tag.index + tag[0].length);
    edits.push([span]);
    if (!tag[1] && !tag[0].endsWith('/>')) open.push({ name: tag[2], span });
    const depth = tag[1] ? open.findLastIndex(({ name }) => name === tag[2]) : -1;
    if (depth < 0) continue;
    const first = open.splice(depth)[0].span;
    edits.push([removal(first.start, span.end)], [removal(first.end, span.start)], [first, span]);
  }
  for (const { index, 0: text } of source.matchAll(/\s[^\s<>="]+(="[^"]*")?/g))
    edits.push([removal(index, index + text.length)]);
  for (const { index, 0: text } of source.matchAll(/(?<==")[^"]+(?=")|(?<={{).+?(?=}})|(?<=>)[^<]+/gs)) {
    edits.push([{ start: index, end: index + text.length, text: 'a' }]);
  }
  return edits;
}

/**
 * Drops a few neighbouring tokens, or a bracketed group, its content or its brackets.
 * @param {string} source
 * @returns {Edit[]}
 */
function tokenEdits(source) {
  const starts = [...source.matchAll(/\w+|\s+|./gsu)].map(({ index }) => index).concat(source.length);
  const edits = [1, 2, 3, 5, 9].flatMap((width) =>
    starts.slice(width).map((end, first) => [removal(starts[first], end)]),
  );
  const open = [];
  for (const { index, 0: bracket } of source.matchAll(/[([{}\])]/g)) {
    if ('([{'.includes(bracket)) open.push(index);
    const first = '([{'.includes(bracket) ? undefined : open.pop();
    if (first === undefined) continue;
    edits.push([{ start: first, end: index + 1, text: 'a' }], [removal(first + 1, index)]);
    edits.push([removal(first, first + 1), removal(index, index + 1)]);
  }
  return edits;
}

/**
 * The edits that touch no larger one, largest first.
 * @param {Edit[]} edits
 */
function disjoint(edits) {
  /** @type {Edit[]} */
  const kept = [];
  for (const edit of edits.sort((a, b) => saving(b) - saving(a))) {
    const overlaps = kept.flat().some((other) => edit.some(({ start, end }) => start < other.end && other.start < end));
    if (!overlaps) kept.push(edit);
  }
  return kept;
}

/**
 * @param {string} source
 * @param {(candidates: string[]) => boolean[]} stillFail
 * @returns {string}
 */
export function shrink(source, stillFail) {
  for (const propose of [markupEdits, tokenEdits]) {
    const proposed = propose(source).filter((edit) => saving(edit) > 0);
    const verdicts = stillFail(proposed.map((edit) => apply(source, [edit])));
    const harmless = disjoint(proposed.filter((_, index) => verdicts[index]));
    if (harmless.length === 0) continue;
    const combined = harmless.map((_, index) => apply(source, harmless.slice(0, index + 1)));
    return shrink(combined[Math.max(stillFail(combined).lastIndexOf(true), 0)], stillFail);
  }
  return source;
}
