import { h, paged, prose } from './dom.js';
import { emptyNotice, versionLabel } from './page.js';
import { pointsAt, rangeOf } from './pointer.js';
import { lineAndColumn, snippet, snippetInContext } from './source.js';
import { versions } from './versions.js';

/** @import { ByVersion, Difference, Source } from './records.js' */

/** @param {ByVersion<string>} behaviour What each version does. */
export function contrast(behaviour) {
  const entries = versions.flatMap((version) => [
    h('dt', {}, versionLabel(version)),
    h('dd', {}, prose(behaviour[version])),
  ]);
  return h('dl', { class: 'contrast' }, entries);
}

/** @type {(source: Source, differences: Difference[]) => HTMLElement} */
export function differencesView(source, differences) {
  if (differences.length === 0) return emptyNotice('Both versions make the same of this.');
  const cardOf = (/** @type {Difference} */ difference) =>
    h(
      'li',
      { tabindex: 0, ...pointsAt(rangeOf(difference.at)) },
      h(
        'header',
        {},
        h('span', { class: 'badge' }, difference.kind),
        h('span', { class: 'muted' }, lineAndColumn(difference.at)),
        h(
          'code',
          { class: 'snippet' },
          snippet(source, difference.at).trim() || snippetInContext(source, difference.at),
        ),
      ),
      contrast(difference),
    );
  const list = h('ul', { class: 'cards' });
  return h('div', {}, list, paged(list, differences, cardOf));
}
