// One template's times on the runtimes, for a report and for the playground.
import { barChart } from './bar-chart.js';
import { h } from './dom.js';
import { versionLabel } from './page.js';
import { formatDuration, plural } from './quantities.js';

/** @import { Child } from './dom.js' */
/** @import { Version } from './versions.js' */
/** @import { EffectName, Measurement, Ratio, Timing } from '../runtime/runtime.js' */

/** @type {[name: string, version: Version, label: string][]} */
const timedVariants = [
  ['v2', 'v2', ''],
  ['v2NoStaticTrees', 'v2', 'no static trees'],
  ['v3', 'v3', ''],
  ['v3NoHoisting', 'v3', 'no hoisting'],
  ['v3NoBlocks', 'v3', 'nor blocks'],
];

/** @type {[EffectName, string][]} */
const effectLabels = [
  ['vue3', 'Vue 3 against Vue 2'],
  ['staticTrees', "Vue 2's static trees"],
  ['hoisting', "Vue 3's hoisting"],
  ['blocks', "Vue 3's blocks"],
];

/** @type {[keyof Timing, string][]} */
export const operationLabels = [
  ['mount', 'Mount'],
  ['update', 'Update'],
];

// As a share of the time.
const widestSoundSpread = 0.6;

const signedPercent = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });

/** @param {Ratio} ratio */
export function describeRange({ low, high }) {
  return `${signedPercent.format(low - 1)} to ${signedPercent.format(high - 1)}`;
}

/** @param {Ratio & {templates?: number, verdicts?: Record<string, number>}} ratio Of one template, or of a corpus. */
function describeVerdict({ ratio, verdict, templates, verdicts }) {
  const varies = templates && verdicts && 2 * verdicts['no difference'] <= templates;
  if (verdict === 'no difference') return varies ? 'varies' : verdict;
  return `${Math.round(100 * Math.abs(ratio - 1))}% ${verdict === 'faster' ? 'less' : 'more'} time`;
}

/** @type {(times: Record<string, Timing | undefined>, spreads?: Record<string, Timing>) => HTMLElement} */
export function variantCharts(times, spreads) {
  const chartOf = (/** @type {(typeof operationLabels)[number]} */ [operation, title]) => {
    const bars = timedVariants.flatMap(([name, version, label]) => {
      const value = times[name]?.[operation];
      if (value === undefined) return [];
      const spread = spreads ? ` ±${Math.round((50 * spreads[name][operation]) / value)}%` : '';
      return {
        label: h('span', {}, versionLabel(version), label),
        segments: [{ value, class: label ? `${version} ablated` : version }],
        figure: formatDuration(value) + spread,
      };
    });
    return h('div', { class: 'stack' }, h('h3', {}, title), barChart(bars));
  };
  return h('div', { class: 'side-by-side' }, operationLabels.map(chartOf));
}

/**
 * @template {Timing<Ratio>} Effect
 * @param {Partial<Record<EffectName, Effect>>} effects
 * @param {(effect: Effect, operation: keyof Timing) => Child} detailOf
 */
export function effectsTable(effects, detailOf) {
  const rows = effectLabels.flatMap(([name, label]) => {
    const effect = effects[name];
    if (!effect) return [];
    const cellOf = (/** @type {(typeof operationLabels)[number]} */ [operation]) =>
      h(
        'td',
        {},
        h('b', { class: effect[operation].verdict.replace(' ', '-') }, describeVerdict(effect[operation])),
        h('small', { class: 'muted' }, detailOf(effect, operation)),
      );
    return h('tr', {}, h('th', { scope: 'row' }, label), operationLabels.map(cellOf));
  });
  const headings = operationLabels.map(([, title]) => h('th', { scope: 'col' }, title));
  const head = h('thead', {}, h('tr', {}, h('td'), headings));
  return h('table', { class: 'effects', 'aria-label': 'What changes the time' }, head, h('tbody', {}, rows));
}

/** @param {Measurement} measurement */
export function timingView({ status, reason, rounds, v2, v3, ablations, spread, effects, ...facts }) {
  const why =
    reason &&
    h(
      'p',
      { class: `notice ${status === 'failed' ? 'error' : 'warning'}` },
      `Not ${v2 || v3 ? 'compared' : 'timed'}: ${reason}`,
    );
  if (!rounds || !effects) return h('div', { class: 'stack' }, why);
  const unlike =
    v2 &&
    v3 &&
    !facts.rendersAlike &&
    h('p', { class: 'notice warning' }, 'The versions render other elements or text, so they do not do the same work.');
  /** @type {Record<string, Timing | undefined>} */
  const times = { v2, v3, ...ablations };
  const isErratic = Object.entries(spread ?? {}).some(([name, own]) =>
    operationLabels.some(([operation]) => own[operation] > widestSoundSpread * (times[name]?.[operation] ?? 0)),
  );
  const erratic =
    isErratic &&
    h('p', { class: 'notice warning' }, 'The rounds disagree widely. Measure again while the machine is idle.');
  const method =
    `${plural(rounds, 'interleaved round')}; each update changes ${plural(facts.changedValues ?? 0, 'value')}. ` +
    'The ± holds the middle half of the rounds, and a range is a 95% interval. Layout and paint are left out.';
  return h(
    'div',
    { class: 'stack' },
    why,
    unlike,
    erratic,
    variantCharts(times, spread),
    effectsTable(effects, (effect, operation) =>
      effect.sameCode ? 'the same code' : describeRange(effect[operation]),
    ),
    h('p', { class: 'muted' }, method),
  );
}
