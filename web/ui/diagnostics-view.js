import { h, paged, prose } from './dom.js';
import { pointsAt, rangeOf } from './pointer.js';
import { plural } from './quantities.js';
import { lineAndColumn } from './source.js';

/** @import { Compiled, Diagnostic } from './records.js' */

/** @param {Partial<Compiled>} compiled Those of the file's blocks too. */
export function errorsOf({ sfcErrors = [], errors = [] }) {
  return [...sfcErrors, ...errors];
}

/** @type {(severity: string, repeats: Diagnostic[]) => HTMLElement} One message, with every place that has it. */
function diagnosticItem(severity, [first, ...others]) {
  const placeOf = (/** @type {Diagnostic} */ other) =>
    h('span', { tabindex: 0, ...pointsAt(rangeOf(other)) }, `${lineAndColumn(other)} `);
  const places = h('p', { class: 'places' });
  const summary = h('summary', {}, `Also in ${plural(others.length, 'other place')}`);
  return h(
    'li',
    { class: severity },
    h(
      'p',
      { tabindex: 0, ...pointsAt(rangeOf(first)) },
      h('b', {}, `${severity} ${lineAndColumn(first)} `),
      prose(first.message),
    ),
    others.length > 0 && h('details', {}, summary, places, paged(places, others, placeOf)),
  );
}

/**
 * Errors and warnings. They stand above the code and not in its pane, which scrolls to follow the pointer.
 * @type {(errors: Diagnostic[], warnings?: Diagnostic[]) => HTMLElement | false}
 */
export function diagnosticsView(errors, warnings = []) {
  /** @type {Map<string, {severity: string, repeats: Diagnostic[]}>} */
  const byMessage = new Map();
  for (const [severity, diagnostics] of Object.entries({ error: errors, warning: warnings })) {
    for (const diagnostic of diagnostics.toSorted((left, right) => left.start.offset - right.start.offset)) {
      const group = byMessage.get(diagnostic.message) ?? { severity, repeats: [] };
      byMessage.set(diagnostic.message, group);
      group.repeats.push(diagnostic);
    }
  }
  const list = h('ul');
  const more = paged(list, [...byMessage.values()], ({ severity, repeats }) => diagnosticItem(severity, repeats));
  return byMessage.size > 0 && h('div', { class: 'diagnostics' }, list, more);
}
