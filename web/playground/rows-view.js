// The flat views of the compilers' insides: tokens, and the tree after a stage.
import { h, paged } from '../ui/dom.js';
import { emptyNotice } from '../ui/page.js';
import { highlightPointed, itemsAt, pointsAt, rangeOf } from '../ui/pointer.js';
import { textBetween } from '../ui/source.js';

/** @import { Located, Source } from '../ui/records.js' */

/**
 * @typedef {Located & {type: string, label: string, depth: number, isNew?: boolean, notes?: Note[]}} Row
 * @typedef {{text: string, isNew?: boolean}} Note
 * @typedef {Located & {kind: string, attributes?: Located[], faults?: {id: string}[]}} Token
 */

/** @param {Row[]} rows */
export function rowsView(rows) {
  if (rows.length === 0) return emptyNotice('Nothing here.');
  /** @type {{from: number, to: number, element: Element}[]} */
  const shown = [];
  const itemOf = (/** @type {Row} */ row) => {
    const element = h(
      'li',
      { style: `--depth: ${row.depth}`, ...pointsAt(rangeOf(row)) },
      h('span', { class: row.isNew ? 'type new' : 'type' }, row.type),
      h('span', { class: 'label' }, row.label),
      (row.notes ?? []).map(({ text, isNew }) => h(isNew ? 'ins' : 'span', { class: 'note' }, text)),
    );
    shown.push({ ...rangeOf(row), element });
    return element;
  };
  const list = h('ul', { class: 'rows' });
  highlightPointed(list, (range) => itemsAt(shown, range).map(({ element }) => element));
  return h('div', {}, list, paged(list, rows, itemOf, { pageSize: 150 }));
}

/** @type {(source: Source, tokens: Token[]) => HTMLElement} */
export function tokensView(source, tokens) {
  /** @type {(type: string, part: Located, depth: number) => Row} */
  const rowOf = (type, { start, end }, depth) => {
    const label = textBetween(source, start.offset, end.offset).replaceAll('\n', '↵').replaceAll('\t', '→');
    return { type, label: label.trim() === label ? label : `"${label}"`, start, end, depth };
  };
  const rows = tokens.flatMap((token) => [
    { ...rowOf(token.kind, token, 0), notes: token.faults?.map(({ id }) => ({ text: id })) },
    ...(token.attributes ?? []).map((attribute) => rowOf('attribute', attribute, 1)),
  ]);
  return rowsView(rows);
}
