import { fill, h } from './dom.js';

/** @import { Child } from './dom.js' */

function tooltipElement() {
  return (
    document.getElementById('tooltip') ??
    document.body.appendChild(h('div', { id: 'tooltip', role: 'tooltip', 'aria-live': 'polite', hidden: true }))
  );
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
  const { offsetWidth: width, offsetHeight: height } = tooltip;
  const x = Math.min(left, document.documentElement.clientWidth - width - gap);
  const y = bottom + height + 2 * gap < innerHeight ? bottom + gap : top - height - gap;
  tooltip.style.translate = `${Math.max(x, gap)}px ${Math.max(y, gap)}px`;
}

export function hideTooltip() {
  tooltipElement().hidden = true;
}
