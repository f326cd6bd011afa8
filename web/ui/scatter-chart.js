import { svg } from './dom.js';
import { hideTooltip, showTooltip } from './tooltip.js';

/** @import { Child } from './dom.js' */
/** @typedef {{x: number, y: number, class: string, describe: () => Child[], open: () => void}} Point */
/** @typedef {{title: string, format: (value: number) => string}} Axis */

const plot = { width: 520, height: 320, left: 76, right: 496, top: 10, bottom: 276 };

/**
 * A logarithmic scale over whole powers of ten. Values below 1 are drawn at 1.
 * @type {(values: number[], start: number, end: number) => {place: (value: number) => number, ticks: number[]}}
 */
function logScale(values, start, end) {
  const powerOf = (/** @type {number} */ value) => Math.log10(Math.max(value, 1));
  const low = Math.floor(powerOf(values.reduce((least, value) => Math.min(least, value))));
  const high = Math.max(low + 1, Math.ceil(powerOf(values.reduce((most, value) => Math.max(most, value)))));
  const stride = Math.ceil((high - low) / 6);
  return {
    place: (value) => start + ((powerOf(value) - low) / (high - low)) * (end - start),
    ticks: Array.from({ length: Math.floor((high - low) / stride) + 1 }, (_, index) => 10 ** (low + index * stride)),
  };
}

/**
 * @param {{label: string, x: Axis, y: Axis, points: Point[], comparesAxes?: boolean}} chart With `comparesAxes`, both
 *   axes have one scale and a line marks where they are equal. There is at least one point.
 */
export function scatterChart({ label, x, y, points, comparesAxes }) {
  const { width, height, left, right, top, bottom } = plot;
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const across = logScale(comparesAxes ? xs.concat(ys) : xs, left, right);
  const up = logScale(comparesAxes ? xs.concat(ys) : ys, bottom, top);

  const radius = points.length > 300 ? 2.5 : 4;
  const dotOf = (/** @type {Point} */ point) =>
    svg('circle', { class: point.class, cx: across.place(point.x), cy: up.place(point.y), r: radius });
  /** @type {Map<EventTarget | null, Point>} */
  const dots = new Map(points.map((point) => [dotOf(point), point]));
  const describe = (/** @type {{target: Element}} */ { target }) =>
    showTooltip(target, dots.get(target)?.describe() ?? []);
  const open = (/** @type {Event} */ { target }) => dots.get(target)?.open();

  return svg(
    'svg',
    { class: 'scatter-chart', viewBox: `0 0 ${width} ${height}`, role: 'img', 'aria-label': label },
    across.ticks.flatMap((tick) => [
      svg('line', { x1: across.place(tick), x2: across.place(tick), y1: top, y2: bottom }),
      svg('text', { x: across.place(tick), y: bottom + 17, 'text-anchor': 'middle' }, x.format(tick)),
    ]),
    up.ticks.flatMap((tick) => [
      svg('line', { x1: left, x2: right, y1: up.place(tick), y2: up.place(tick) }),
      svg('text', { x: left - 8, y: up.place(tick) + 4, 'text-anchor': 'end' }, y.format(tick)),
    ]),
    comparesAxes && svg('line', { class: 'parity', x1: left, y1: bottom, x2: right, y2: top }),
    svg('text', { x: (left + right) / 2, y: height - 6, 'text-anchor': 'middle' }, x.title),
    svg('text', { transform: `translate(13 ${(top + bottom) / 2}) rotate(-90)`, 'text-anchor': 'middle' }, y.title),
    svg(
      'g',
      { pointerover: describe, pointerout: hideTooltip, click: open },
      /** @type {Child[]} */ ([...dots.keys()]),
    ),
  );
}
