import { describeCost, noCostNotice } from '../ui/cost-view.js';
import { contrast } from '../ui/differences-view.js';
import { h, paged, prose } from '../ui/dom.js';
import { editsView } from '../ui/finding-card.js';
import { emptyNotice } from '../ui/page.js';
import { pointsAt, rangeOf } from '../ui/pointer.js';
import { formatDuration, plural } from '../ui/quantities.js';
import { lineAndColumn } from '../ui/source.js';
import { versionNames, versions } from '../ui/versions.js';
import { editButton } from './edit-button.js';
import { changesOfEdits } from './editor.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Rewrite } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { Actions } from './playground.js' */
/** @import { State } from './state.js' */
/** @import { Workbench } from './workbench.js' */

/** @type {(rewrite: Rewrite, version: Version) => string} */
function effectIn({ costBefore, costAfter, time }, version) {
  const [before, after] = [costBefore[version], costAfter[version]].map(describeCost);
  const savesTime = time[version] > 0 && !time.overflowed;
  const sameCount = savesTime ? 'the same vnodes' : 'no change';
  const counts = before === after && !costBefore[version].overflowed ? sameCount : `${before} → ${after}`;
  return savesTime ? `${counts}; saves about ${formatDuration(Number(time[version].toPrecision(2)))}` : counts;
}

/** @type {(rewrite: Rewrite) => Partial<State>} With these, the other views count as its card does. */
function assumptionsOf({ assume, child }) {
  return { assumed: assume, childRenders: child ? 'counted' : '' };
}

/** @param {Rewrite} rewrite The code that its edits have no place for. */
function codeLeftOver({ whole, script }) {
  return whole ? undefined : script;
}

/** @type {(rewrite: Rewrite, bench: Workbench, change: Actions['change'], tryOut: () => void) => HTMLElement} */
function rewriteCard(rewrite, bench, change, tryOut) {
  const { title, edits, safe, condition, assumption, assume, child } = rewrite;
  const effect = (/** @type {Version} */ version) =>
    bench.rejecting().includes(version) ? 'rejects this template' : effectIn(rewrite, version);
  const showCost = () => change({ ...assumptionsOf(rewrite), view: 'cost' });
  const countSo = (assume.length > 0 || child) && h('button', { class: 'link', click: showCost }, 'See this cost');
  const script = codeLeftOver(rewrite);
  return h(
    'li',
    pointsAt(rangeOf(rewrite)),
    h(
      'header',
      {},
      h('b', {}, prose(title)),
      h('span', { class: 'place' }, lineAndColumn(rewrite)),
      edits.length > 0 && editButton('Try it', tryOut, safe ? 'primary' : ''),
    ),
    contrast({ v2: effect('v2'), v3: effect('v3') }),
    assumption && h('p', { class: 'muted' }, 'Counted so: ', prose(assumption), ' ', countSo),
    h(
      'p',
      { class: 'fix' },
      h('b', { class: safe ? 'safe' : 'unsafe' }, safe ? 'Safe: ' : 'Safe if: '),
      prose(condition),
    ),
    editsView(edits, { sourceAt: () => bench.source }),
    script && [
      h('p', {}, 'It needs this code, which is not in the editor:'),
      h('pre', { class: 'listing excerpt' }, script),
    ],
  );
}

/** @type {(bench: Workbench, change: Actions['change'], tryOut: (rewrite: Rewrite) => void) => HTMLElement} */
export function rewritesView(bench, change, tryOut) {
  if (bench.rejecting().length === versions.length) return h('p', { class: 'notice error' }, noCostNotice(versions));
  const { rewrites, saving, untried } = bench.rewrites();
  const list = h('ul', { class: 'cards' });
  const cardOf = (/** @type {Rewrite} */ rewrite) => rewriteCard(rewrite, bench, change, () => tryOut(rewrite));
  const notes = [
    saving.overflowed && 'A count overflowed, so rewrites may be missing. Try shorter lists.',
    untried > 0 && `The template is large: ${plural(untried, 'smaller rewrite')} went untried.`,
    rewrites.length > 0 && 'Times are estimated from the counts.',
  ];
  const note = notes.filter(Boolean).join(' ') || 'No rewrite would make a re-render cheaper.';
  return h('div', {}, list, paged(list, rewrites, cardOf, { pageSize: 20 }), emptyNotice(note));
}

/** @type {(rewrite: Rewrite, actions: Actions) => Child[]} What to tell the user. */
export function tryRewrite(rewrite, { bench, edit, change }) {
  const accepting = versions.filter((version) => !bench().rejecting().includes(version));
  edit(changesOfEdits(rewrite.edits));
  change(assumptionsOf(rewrite));
  const script = codeLeftOver(rewrite);
  return [
    'Applied: ',
    ...prose(rewrite.title),
    '. ',
    ...accepting.map((version) => `${versionNames[version]}: ${effectIn(rewrite, version)}. `),
    script && 'Your script needs ',
    script && h('code', {}, script),
  ];
}
