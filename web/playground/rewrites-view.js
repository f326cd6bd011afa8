import { describeCost } from '../ui/cost-view.js';
import { contrast } from '../ui/differences-view.js';
import { h, paged, prose } from '../ui/dom.js';
import { emptyNotice } from '../ui/page.js';
import { pointsAt, rangeOf } from '../ui/pointer.js';
import { lineAndColumn } from '../ui/source.js';
import { editButton } from './edit-button.js';

/** @import { ByVersion, Cost, Located } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */

/**
 * @typedef {object} RewriteFields
 * @property {string} title
 * @property {string} before
 * @property {string} after
 * @property {string} [script]
 * @property {string} condition
 * @property {string} [assumption]
 * @property {ByVersion<Cost>} costBefore
 * @property {ByVersion<Cost>} costAfter
 * @typedef {Located & RewriteFields} Rewrite
 */

/** @type {(rewrite: Rewrite, version: Version) => string} */
function effectIn({ costBefore, costAfter }, version) {
  const [before, after] = [costBefore[version], costAfter[version]].map(describeCost);
  return before === after && !costBefore[version].overflowed ? 'no change' : `${before} → ${after}`;
}

const overflowNote = 'A count overflowed, so rewrites may be missing. Try shorter lists.';

/**
 * @param {{rewrites: Rewrite[], saving: {overflowed?: true}}} advice
 * @param {(rewrite: Rewrite) => void} tryOut
 */
export function rewritesView({ rewrites, saving }, tryOut) {
  if (rewrites.length === 0) {
    return emptyNotice(saving.overflowed ? overflowNote : 'No rewrite would make a re-render cheaper.');
  }
  const cardOf = (/** @type {Rewrite} */ rewrite) => {
    const { title, before, after, script, condition, assumption } = rewrite;
    const { from, to } = rangeOf(rewrite);
    return h(
      'li',
      pointsAt({ from, to }),
      h(
        'header',
        {},
        h('b', {}, prose(title)),
        h('span', { class: 'muted' }, lineAndColumn(rewrite)),
        before !== after && editButton('Try it', () => tryOut(rewrite)),
      ),
      h('pre', { class: 'listing excerpt' }, after, script && `\n\n${script}`),
      contrast({ v2: effectIn(rewrite, 'v2'), v3: effectIn(rewrite, 'v3') }),
      h(
        'p',
        {},
        h('b', {}, 'Safe if: '),
        prose(condition),
        assumption && h('span', { class: 'assumption' }, 'Counted so: ', prose(assumption)),
      ),
    );
  };
  const list = h('ul', { class: 'cards' });
  return h('div', {}, saving.overflowed && emptyNotice(overflowNote), list, paged(list, rewrites, cardOf));
}

/** @type {(rewrite: Rewrite, actions: import('./playground.js').Actions) => import('../ui/dom.js').Child[]} */
export function tryRewrite(rewrite, { edit }) {
  edit([{ ...rangeOf(rewrite), insert: rewrite.after }]);
  return ['Applied: ', ...prose(rewrite.title), '.'];
}
