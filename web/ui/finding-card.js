import { contrast } from './differences-view.js';
import { h, prose } from './dom.js';
import { pointsAt, rangeOf } from './pointer.js';
import { plural } from './quantities.js';
import { lineAndColumn } from './source.js';

/** @import { Child } from './dom.js' */
/** @import { Finding, Fix } from './records.js' */

/**
 * @param {Finding} finding
 * @param {{file?: string, excerpt?: Child, fixButton?: Child}} extras
 */
export function findingCard(finding, { file, excerpt, fixButton }) {
  const { severity, certainty, vue2, vue3, fix, advice, related } = finding;
  const places = related.map((place) => h('li', {}, `${place.file}:${lineAndColumn(place)}`));
  return h(
    'li',
    pointsAt(rangeOf(finding)),
    h(
      'header',
      {},
      h('span', { class: `badge ${severity}` }, certainty === 'possible' ? `possible ${severity}` : severity),
      h('b', {}, finding.rule),
      h('span', { class: 'muted' }, file ? `${file}:` : '', lineAndColumn(finding)),
      fixButton,
    ),
    h('p', {}, prose(finding.message)),
    excerpt,
    vue2 && vue3 && contrast({ v2: vue2, v3: vue3 }),
    fix && fixNote(fix),
    advice && h('p', { class: 'fix' }, h('b', {}, 'By hand: '), prose(advice)),
    places.length > 0 &&
      h('details', {}, h('summary', {}, plural(places.length, 'related place')), h('ul', {}, places)),
  );
}

/** @param {Fix} fix */
function fixNote({ description, assumption }) {
  return h(
    'p',
    { class: 'fix' },
    h('b', {}, assumption ? 'Unsafe fix: ' : 'Safe fix: '),
    prose(description),
    assumption && h('span', { class: 'assumption' }, 'Assumes: ', prose(assumption)),
  );
}
