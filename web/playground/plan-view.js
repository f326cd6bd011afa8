// What `vtc migrate` makes of a package.json alone.
import { h, prose } from '../ui/dom.js';
import { emptyNotice } from '../ui/page.js';
import { plural } from '../ui/quantities.js';

/**
 * @typedef {object} Dependency
 * @property {string} name
 * @property {string} version
 * @property {keyof typeof verdictTones} verdict
 * @property {{name: string, version?: string}} [successor]
 * @property {boolean} blocks
 * @property {string} [reason]
 * @typedef {{stage: string, dependencies: Dependency[]}} Plan
 */

/** In the order of the cards: what needs a person comes first. */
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
export function planView({ dependencies }) {
  const order = Object.keys(verdictTones);
  const rank = (/** @type {Dependency} */ { blocks, verdict }) => (blocks ? -1 : order.indexOf(verdict));
  const changing = dependencies.filter(({ verdict }) => verdict !== 'keep').sort((a, b) => rank(a) - rank(b));
  const kept = dependencies.filter(({ verdict }) => verdict === 'keep');
  const listOf = (/** @type {Dependency[]} */ some) => h('ul', { class: 'cards' }, some.map(dependencyCard));
  const scope = 'This plan knows no source and no build setting. `vtc migrate` reads those too, and makes the switch.';
  return h(
    'div',
    {},
    h('p', { class: 'notice' }, prose(scope)),
    changing.length > 0 ? listOf(changing) : emptyNotice('No package has to change for Vue 3.'),
    kept.length > 0 &&
      h('details', { class: 'minor' }, h('summary', {}, `${plural(kept.length, 'package')} can stay`), listOf(kept)),
  );
}
