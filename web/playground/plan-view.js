// What `vtc migrate` makes of a package.json alone.
import { h, prose } from '../ui/dom.js';
import { emptyNotice } from '../ui/page.js';
import { plural } from '../ui/quantities.js';

/** @import { FileRecord } from '../ui/records.js' */

/**
 * @typedef {object} Dependency
 * @property {string} name
 * @property {string} version
 * @property {keyof typeof verdictTones} verdict
 * @property {{name: string, version?: string}} [successor]
 * @property {boolean} blocks
 * @property {string} [reason]
 * @typedef {{dependencies: Dependency[], unread: Omit<FileRecord, 'file'>[]}} Plan
 */

const verdictTones = { unknown: 'warning', replace: 'manual', upgrade: 'safe', remove: '', keep: '' };

/** @param {Dependency} dependency */
function dependencyCard({ name, version, verdict, successor, blocks, reason }) {
  return h(
    'li',
    {},
    h(
      'header',
      {},
      h('span', { class: `badge ${verdictTones[verdict]}` }, verdict),
      h('b', {}, name),
      h('span', { class: 'place' }, version),
      successor && ['→', h('b', {}, successor.name), h('span', { class: 'place' }, successor.version)],
      blocks && h('span', { class: 'badge error' }, 'blocks the switch'),
    ),
    reason && h('p', {}, prose(reason)),
  );
}

/** @param {Plan} plan */
export function planView({ dependencies, unread }) {
  if (unread.length > 0) return emptyNotice('There is no plan until this can be read.');
  const changing = dependencies.filter(({ verdict }) => verdict !== 'keep');
  const kept = dependencies.filter(({ verdict }) => verdict === 'keep');
  const listOf = (/** @type {Dependency[]} */ some) => h('ul', { class: 'cards' }, some.map(dependencyCard));
  const scope =
    'Every package is taken as used. `vtc migrate` also reads the sources and the build, and makes the switch.';
  return h(
    'div',
    {},
    h('p', { class: 'notice' }, prose(scope)),
    changing.length > 0 ? listOf(changing) : emptyNotice('No package has to change for Vue 3.'),
    kept.length > 0 &&
      h('details', { class: 'minor' }, h('summary', {}, `${plural(kept.length, 'package')} can stay`), listOf(kept)),
  );
}
