// The views under the two outputs. Each is made from the workbench when it is the one shown.
import { costView } from '../ui/cost-view.js';
import { differencesView } from '../ui/differences-view.js';
import { h } from '../ui/dom.js';
import { hoistingView } from '../ui/hoisting-view.js';
import { versionLabel } from '../ui/page.js';
import { versionNames, versions } from '../ui/versions.js';
import { assumptionsBar, withChildRenders } from './assumptions.js';
import { astView } from './ast-view.js';
import { rewritesView } from './rewrites-view.js';
import { tokensView } from './rows-view.js';
import { stagesView } from './stages-view.js';

/** @import { Rewrite } from '../ui/records.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { State } from './state.js' */
/** @import { Workbench } from './workbench.js' */

/**
 * @typedef {object} View
 * @property {string} title
 * @property {boolean} [countsItems] Whether it depends on the length of lists.
 * @property {(bench: Workbench, state: State, change: (changes: Partial<State>) => void, tryOut: (rewrite: Rewrite) => void) => HTMLElement} [render]
 *   The Run view has none, since it stays in the page.
 */

const inset = (/** @type {(HTMLElement | false)[]} */ ...content) => h('div', { class: 'stack inset' }, content);

/** @param {(version: Version) => HTMLElement} render */
function bothVersions(render) {
  const columnOf = (/** @type {Version} */ version) =>
    h('div', {}, h('h3', {}, versionLabel(version)), render(version));
  return h('div', { class: 'side-by-side' }, versions.map(columnOf));
}

const stagesCaveat =
  'Vue 3 runs its transforms in one traversal, so no tree exists between two of them. Each of its stages here adds ' +
  'what that transform left on the finished tree.';

/** @type {Record<string, View>} */
export const views = {
  hoisting: {
    title: 'Hoisting',
    countsItems: true,
    render: (bench, state, change) =>
      inset(
        assumptionsBar(bench, state, change, false),
        hoistingView(bench.source, bench.explanation(), bench.rejecting()),
      ),
  },
  cost: {
    title: 'Cost',
    countsItems: true,
    render(bench, state, change) {
      const explanation = state.childRenders ? withChildRenders(bench) : bench.explanation();
      return inset(assumptionsBar(bench, state, change, true), costView(bench.source, explanation, bench.rejecting()));
    },
  },
  rewrites: {
    title: 'Rewrites',
    countsItems: true,
    render: (bench, _, change, tryOut) => rewritesView(bench, change, tryOut),
  },
  run: { title: 'Run', countsItems: true },
  differences: {
    title: 'Differences',
    render: (bench) => differencesView(bench.source, bench.record('diff').differences),
  },
  stages: {
    title: 'Stages',
    render: (bench, state, change) =>
      inset(
        bothVersions((target) => {
          const choose = (/** @type {string} */ name) => change({ [`${target}Stage`]: name });
          const { stages } = bench.record('stages', { target });
          return stagesView(versionNames[target], stages, state[`${target}Stage`], choose);
        }),
        h('p', { class: 'muted' }, stagesCaveat),
      ),
  },
  ast: {
    title: 'AST',
    render: (bench) => inset(bothVersions((target) => astView(bench.record('ast', { target }).ast))),
  },
  tokens: {
    title: 'Tokens',
    render: (bench) =>
      inset(bothVersions((target) => tokensView(bench.source, bench.record('tokens', { target }).tokens))),
  },
};
