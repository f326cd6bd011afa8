import { fill, h } from './dom.js';

/** @import { Child } from './dom.js' */

/** @type {{anchor: Element, top: number, left: number} | undefined} */
let tooltipAnchor;

function tooltipElement() {
  const existing = document.getElementById('tooltip');
  if (existing) return existing;
  // A finger never leaves as a mouse does, so a touch elsewhere or a scroll ends the tooltip.
  addEventListener('pointerdown', ({ target }) => target === tooltipAnchor?.anchor || hideTooltip(), true);
  addEventListener('scroll', () => hasAnchorMoved() && hideTooltip(), true);
  return document.body.appendChild(h('div', { id: 'tooltip', role: 'tooltip', 'aria-live': 'polite', hidden: true }));
}

function hasAnchorMoved() {
  const now = tooltipAnchor?.anchor.getBoundingClientRect();
  return now?.top !== tooltipAnchor?.top || now?.left !== tooltipAnchor?.left;
}

/**
 * Shows the page's one tooltip under `anchor`, or over it where there is no room.
 * @type {(anchor: Element, ...content: (Child | Child[])[]) => void}
 */
export function showTooltip(anchor, ...content) {
  const gap = 8;
  const tooltip = tooltipElement();
  fill(tooltip, ...content);
  tooltip.hidden = false;
  const { left, top, bottom } = anchor.getBoundingClientRect();
  tooltipAnchor = { anchor, top, left };
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const x = Math.min(left, document.documentElement.clientWidth - width - gap);
  const y = bottom + height + 2 * gap < innerHeight ? bottom + gap : top - height - gap;
  tooltip.style.translate = `${Math.max(x, gap)}px ${Math.max(y, gap)}px`;
}

export function hideTooltip() {
  tooltipAnchor = undefined;
  tooltipElement().hidden = true;
}
