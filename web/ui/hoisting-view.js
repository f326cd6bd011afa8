import { legend } from './bar-chart.js';
import { describeCost, noCostNotice } from './cost-view.js';
import { h, prose } from './dom.js';
import { Listing, longestColouredText, longestEagerText } from './listing.js';
import { emptyNotice, versionLabel } from './page.js';
import { followPointer, itemsAt, pointAt, rangeOf, revealInPane } from './pointer.js';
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
  const pieces = piecesOf(source, nodes).map((piece) => ({ ...piece, class: piece.node?.[version].treatment }));
  const eagerChunks = source.text.length <= longestEagerText ? Infinity : 1;
  const listing = new Listing(pieces, { eagerChunks, firstLine: source.start.line });
  const { element } = listing;
  /** @type {ExplainedNode | undefined} */
  let current;

  /** @type {(node?: ExplainedNode, part?: Element) => void} */
  function inspect(node, part) {
    current = node;
    pointAt(node && rangeOf(node), element);
    if (node && part) showTooltip(part, verdictOf(node, version));
    else hideTooltip();
  }

  /** @param {KeyboardEvent} event */
  function stepByKey(event) {
    if (event.key === 'Escape') inspect(undefined);
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    // A node that is only whitespace has nothing to stop at.
    for (let index = current ? nodes.indexOf(current) + step : 0; nodes[index]; index += step) {
      const part = listing.find(({ node }) => node === nodes[index]);
      part?.scrollIntoView({ block: 'nearest' });
      if (part) return inspect(nodes[index], part);
    }
  }

  const view = h(
    'div',
    {
      tabindex: 0,
      role: 'group',
      'aria-label': `Hoisting in ${versionNames[version]}. Arrow keys step through the nodes.`,
      pointerover: (event) => inspect(listing.pieceOf(event.target)?.node, event.target),
      // A finger leaves as soon as it lifts, so after a tap the verdict stays until the next touch or scroll.
      pointerleave: (event) => event.pointerType === 'touch' || inspect(undefined),
      // A finger that starts to scroll has not tapped.
      pointercancel: () => inspect(undefined),
      blur: () => inspect(undefined),
      keydown: stepByKey,
    },
    element,
  );
  const ranges = nodes.map((node) => ({ node, ...rangeOf(node) }));
  followPointer(element, (range, isFromElsewhere) => {
    const pointed = new Set(itemsAt(ranges, range).map(({ node }) => node));
    const isPointed = (/** @type {(typeof pieces)[number]} */ { node }) => node !== undefined && pointed.has(node);
    listing.mark(isPointed);
    if (isFromElsewhere && pointed.size > 0) revealInPane(listing.find(isPointed));
  });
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
