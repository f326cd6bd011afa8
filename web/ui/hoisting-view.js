import { legend } from './bar-chart.js';
import { describeCost, noCostNotice } from './cost-view.js';
import { h, prose } from './dom.js';
import { listing, longestColouredText } from './listing.js';
import { emptyNotice, versionLabel } from './page.js';
import { highlightPointed, itemsAt, pointAt, rangeOf } from './pointer.js';
import { textBetween, withoutBlankEnds } from './source.js';
import { hideTooltip, showTooltip } from './tooltip.js';
import { versionNames, versions } from './versions.js';

/** @import { ExplainedNode, Explanation, Source } from './records.js' */
/** @import { Version } from './versions.js' */

const treatmentMeanings = {
  reused: 'Reused: neither created nor compared',
  rebuilt: 'Rebuilt: created again, not compared',
  patched: 'Patched: created again and compared',
  absent: 'No vnode',
};

/**
 * The source twice, coloured by what a re-render does with each node in each version.
 * @type {(source: Source, explanation: Explanation, rejecting: Version[]) => HTMLElement}
 */
export function hoistingView(source, explanation, rejecting) {
  if (source.text.length > longestColouredText) return emptyNotice('This is too long to colour here. Use vtc explain.');
  const columnOf = (/** @type {Version} */ version) =>
    rejecting.includes(version)
      ? h('div', {}, h('h3', {}, versionLabel(version)), h('p', { class: 'notice error' }, noCostNotice([version])))
      : h(
          'div',
          {},
          h('h3', {}, versionLabel(version), h('span', { class: 'muted' }, describeCost(explanation.cost[version]))),
          colouredSource(withoutBlankEnds(source), explanation.nodes, version),
        );
  return h(
    'div',
    { class: 'hoisting' },
    legend(Object.entries(treatmentMeanings).filter(([treatment]) => treatment !== 'absent')),
    h('div', { class: 'side-by-side' }, versions.map(columnOf)),
  );
}

/**
 * Cuts the source into the nodes' own parts, which are tags and texts, and what lies between them.
 * @type {(source: Source, nodes: ExplainedNode[]) => {text: string, node?: ExplainedNode}[]}
 */
function piecesOf(source, nodes) {
  const owned = nodes.flatMap((node) => [
    { node, from: node.start.offset, to: (node.contentStart ?? node.end).offset },
    { node, from: (node.contentEnd ?? node.end).offset, to: node.end.offset },
  ]);
  const pieces = [];
  let done = source.start.offset;
  for (const { node, from, to } of owned.sort((left, right) => left.from - right.from)) {
    if (from < done || from >= to) continue;
    pieces.push({ text: textBetween(source, done, from) }, { text: textBetween(source, from, to), node });
    done = to;
  }
  return [...pieces, { text: textBetween(source, done, Infinity) }];
}

/** @type {(source: Source, nodes: ExplainedNode[], version: Version) => HTMLElement} */
function colouredSource(source, nodes, version) {
  const { element, parts } = listing(
    piecesOf(source, nodes).map((piece) => ({ ...piece, class: piece.node?.[version].treatment })),
  );
  element.style.counterReset = `line ${source.start.line - 1}`;
  const targets = [...parts].flatMap(([part, { node }]) => (node ? [{ part, node, ...rangeOf(node) }] : []));
  /** @type {(typeof targets)[number] | undefined} */
  let current;

  /** @param {(typeof targets)[number] | undefined} target */
  function inspect(target) {
    current = target;
    pointAt(target, element);
    if (target) showTooltip(target.part, verdictOf(target.node, version));
    else hideTooltip();
  }

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    if (event.key === 'Escape') inspect(undefined);
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const node = nodes[current ? nodes.indexOf(current.node) + step : 0];
    const next = targets.find((target) => target.node === node) ?? current;
    next?.part.scrollIntoView({ block: 'nearest' });
    inspect(next);
  }

  const view = h(
    'div',
    {
      tabindex: 0,
      role: 'group',
      'aria-label': `Hoisting in ${versionNames[version]}. Arrow keys step through the nodes.`,
      pointerover: (event) => inspect(targets.find(({ part }) => part === event.target)),
      // A finger leaves as soon as it lifts, so after a tap the verdict stays until the next touch or scroll.
      pointerleave: (event) => event.pointerType === 'touch' || inspect(undefined),
      // A finger that starts to scroll has not tapped.
      pointercancel: () => inspect(undefined),
      blur: () => inspect(undefined),
      keydown: stepByKey,
    },
    element,
  );
  highlightPointed(element, (range) => itemsAt(targets, range).map(({ part }) => part));
  return view;
}

/** @type {(node: ExplainedNode, version: Version) => HTMLElement[]} */
function verdictOf(node, version) {
  const { treatment, summary, reason, cost } = node[version];
  const lines = [
    [versionLabel(version), h('code', {}, node.tag ? `<${node.tag}>` : 'text'), summary && ` ${summary}`],
    [h('span', { class: `swatch ${treatment}` }), treatmentMeanings[treatment]],
    reason && ['Not hoisted: ', ...prose(reason.message), reason.source && h('br'), h('code', {}, reason.source)],
    [h('span', { class: 'muted' }, `With all inside it: ${describeCost(cost)}`)],
  ];
  return lines.flatMap((line) => (line ? [h('p', {}, line)] : []));
}
