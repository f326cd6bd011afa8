import { barChart, legend } from './bar-chart.js';
import { h, paged, prose } from './dom.js';
import { versionLabel } from './page.js';
import { pointsAt, rangeOf } from './pointer.js';
import { formatCount, hasOverflowed } from './quantities.js';
import { snippet } from './source.js';
import { versionNames, versions } from './versions.js';

/** @import { ByVersion, Cost, ExplainedNode, Explanation, Source } from './records.js' */

/** @param {Cost} cost */
export function describeCost({ created, patched }) {
  const describe = (/** @type {number} */ count, /** @type {string} */ verb) =>
    hasOverflowed(count) ? `${verb}: overflow` : `${formatCount(count)} ${verb}`;
  return `${describe(created, 'created')}, ${describe(patched, 'patched')}`;
}

/** @param {ByVersion<Cost>} costs */
export function costChart(costs) {
  const bars = versions.map((version) => ({
    label: versionLabel(version),
    segments: [
      { value: costs[version].created, class: 'rebuilt' },
      { value: costs[version].patched, class: 'patched' },
    ],
    figure: describeCost(costs[version]),
  }));
  const entries = legend([
    ['rebuilt', 'vnodes created'],
    ['patched', 'vnodes patched'],
  ]);
  return h('div', {}, barChart(bars), entries);
}

/**
 * The work of one re-render: in all, under what assumptions, and for each subtree.
 * @type {(source: Source, explanation: Explanation) => HTMLElement}
 */
export function costView(source, { cost, nodes, assumptions }) {
  const rowOf = (/** @type {ExplainedNode} */ node) =>
    h(
      'tr',
      pointsAt(rangeOf(node)),
      h(
        'td',
        { class: 'node', style: `--depth: ${node.depth}` },
        h('code', {}, node.tag ? `<${node.tag}>` : snippet(source, node)),
      ),
      versions.flatMap((version) => {
        const { treatment, summary, cost } = node[version];
        return [
          h('td', { class: 'numeric' }, `${formatCount(cost.created)} / ${formatCount(cost.patched)}`),
          h('td', {}, h('span', { class: `swatch ${treatment}`, title: treatment }), summary || treatment),
        ];
      }),
    );
  const titles = versions.map((version) => h('th', { colspan: 2 }, `${versionNames[version]}: created / patched`));
  const body = h('tbody');
  const table = h('table', { class: 'compact' }, h('thead', {}, h('tr', {}, h('th', {}, 'Subtree'), titles)), body);
  const notes = assumptions.map((assumption) => h('li', {}, prose(assumption)));
  return h(
    'div',
    { class: 'stack' },
    costChart(cost),
    h('div', { class: 'table-frame' }, table),
    paged(body, nodes, rowOf),
    h('ul', { class: 'notes' }, notes),
  );
}
