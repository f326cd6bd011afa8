import { h } from './dom.js';
import { sum } from './quantities.js';

/** @import { Child } from './dom.js' */

/**
 * @typedef {object} Bar
 * @property {Child} label
 * @property {{value: number, class: string, title?: string}[]} segments
 * @property {string} figure The value in words, so that the chart reads without its colours.
 */

/** @param {Bar[]} bars */
export function barChart(bars) {
  const longest = Math.max(1, ...bars.map((bar) => sum(bar.segments.map((segment) => segment.value))));
  const segmentOf = (/** @type {Bar['segments'][number]} */ { value, ...attributes }) =>
    value > 0 && h('span', { ...attributes, style: `width: ${(100 * value) / longest}%` });
  const rowOf = (/** @type {Bar} */ bar) =>
    h(
      'li',
      {},
      h('span', { class: 'bar-label' }, bar.label),
      h('span', { class: 'bar', 'aria-hidden': 'true' }, bar.segments.map(segmentOf)),
      h('span', { class: 'numeric' }, bar.figure),
    );
  return h('ul', { class: 'bar-chart' }, bars.map(rowOf));
}

/** @param {[className: string, label: string][]} entries */
export function legend(entries) {
  const entryOf = (/** @type {string[]} */ [className, label]) =>
    h('li', {}, h('span', { class: `swatch ${className}` }), label);
  return h('ul', { class: 'legend' }, entries.map(entryOf));
}
