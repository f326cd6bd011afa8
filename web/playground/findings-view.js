import { h, paged } from '../ui/dom.js';
import { findingCard } from '../ui/finding-card.js';
import { emptyNotice } from '../ui/page.js';
import { rangeOf } from '../ui/pointer.js';
import { plural } from '../ui/quantities.js';

/** @import { Finding, Fix, Source } from '../ui/records.js' */
/** @typedef {{from: number, to: number, insert: string}} Change */

/**
 * The fixes of a group apply together, and an edit that several of them hold applies once.
 * @type {(fix: Fix, findings: Finding[]) => Change[]}
 */
function changesOf(fix, findings) {
  const together = fix.group
    ? findings.flatMap((each) => (each.fix?.group === fix.group ? (each.fix ?? []) : []))
    : [fix];
  const changes = together.flatMap(({ edits }) => edits).map((edit) => ({ ...rangeOf(edit), insert: edit.text }));
  return [...new Map(changes.map((change) => [JSON.stringify(change), change])).values()];
}

/** @type {(source: Source, findings: Finding[], apply: (changes: Change[]) => void) => HTMLElement} */
export function findingsView(source, findings, apply) {
  const cardOf = (/** @type {Finding} */ finding) => {
    const { fix } = finding;
    const attributes = fix && { class: !fix.assumption && 'primary', click: () => apply(changesOf(fix, findings)) };
    return findingCard(finding, { sourceAt: () => source, action: fix && h('button', attributes, 'Apply fix') });
  };
  const listOf = (/** @type {Finding[]} */ some) => {
    const list = h('ul', { class: 'cards' });
    return [list, paged(list, some, cardOf)];
  };
  const serious = findings.filter(isSerious);
  const notes = findings.filter((finding) => !isSerious(finding));
  const summary = h('summary', {}, `${plural(notes.length, 'note')} on differences that rarely matter`);
  return h(
    'div',
    {},
    serious.length > 0 ? listOf(serious) : emptyNotice('Nothing here stands in the way of Vue 3.'),
    notes.length > 0 && h('details', { class: 'minor' }, summary, listOf(notes)),
  );
}

/** @param {Finding} finding */
export function isSerious({ severity }) {
  return severity !== 'info';
}
