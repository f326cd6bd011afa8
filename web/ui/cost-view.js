import { barChart, legend } from './bar-chart.js';
import { h, paged, prose } from './dom.js';
import { versionLabel } from './page.js';
import { pointsAt, rangeOf } from './pointer.js';
import { formatCount, hasOverflowed } from './quantities.js';
import { snippet } from './source.js';
import { versionNames, versions } from './versions.js';

/** @import { ByVersion, Cost, ExplainedNode, Explanation, Source } from './records.js' */
/** @import { Version } from './versions.js' */

/** @param {Cost} cost */
export function describeCost({ created, patched }) {
  const describe = (/** @type {number} */ count, /** @type {string} */ verb) =>
    hasOverflowed(count) ? `${verb}: overflow` : `${formatCount(count)} ${verb}`;
  return `${describe(created, 'created')}, ${describe(patched, 'patched')}`;
}

/**
 * Stands in for a cost, which means nothing where a build would stop.
 * @param {Version[]} rejecting
 */
export function noCostNotice(rejecting) {
  const who = rejecting.length > 1 ? 'Both versions reject' : `${versionNames[rejecting[0]]} rejects`;
  return `${who} this template, so it has no cost there.`;
}

/** @type {(costs: ByVersion<Cost>, counted?: Version[]) => HTMLElement} */
export function costChart(costs, counted = versions) {
  const bars = counted.map((version) => ({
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
 * @type {(source: Source, explanation: Explanation, rejecting: Version[]) => HTMLElement}
 */
export function costView(source, { cost, nodes, assumptions }, rejecting) {
  const counted = versions.filter((version) => !rejecting.includes(version));
  const notice = rejecting.length > 0 && h('p', { class: 'notice error' }, noCostNotice(rejecting));
  if (notice && counted.length === 0) return notice;
  const rowOf = (/** @type {ExplainedNode} */ node) =>
    h(
      'tr',
      pointsAt(rangeOf(node)),
      h(
        'td',
        { class: 'node', style: `--depth: ${node.depth}` },
        h('code', {}, node.tag ? `<${node.tag}>` : snippet(source, node)),
      ),
      counted.map((version) => {
        const { treatment, summary, cost } = node[version];
        return h(
          'td',
          {},
          h(
            'div',
            { class: 'verdict' },
            h('span', { class: 'counts' }, `${formatCount(cost.created)} / ${formatCount(cost.patched)}`),
            h('span', {}, h('span', { class: `swatch ${treatment}`, title: treatment }), summary || treatment),
          ),
        );
      }),
    );
  const titles = counted.map((version) => h('th', {}, `${versionNames[version]}: created / patched`));
  const body = h('tbody');
  const table = h(
    'table',
    { class: 'compact costs' },
    h('thead', {}, h('tr', {}, h('th', {}, 'Subtree'), titles)),
    body,
  );
  const notes = assumptions.map((assumption) => h('li', {}, prose(assumption)));
  return h(
    'div',
    { class: 'stack' },
    notice,
    costChart(cost, counted),
    table,
    paged(body, nodes, rowOf),
    h('ul', { class: 'notes' }, notes),
  );
}
