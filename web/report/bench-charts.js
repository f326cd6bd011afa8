import { barChart, legend } from '../ui/bar-chart.js';
import { describeCost } from '../ui/cost-view.js';
import { h } from '../ui/dom.js';
import { emptyNotice, panel, versionLabel } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, plural } from '../ui/quantities.js';
import { scatterChart } from '../ui/scatter-chart.js';
import { versionNames, versions } from '../ui/versions.js';
import { addressOf, compileTime, renderWork } from './entries.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { ByVersion } from '../ui/records.js' */
/** @import { BenchReport, Figures, TemplateEntry } from './report.js' */

/** @type {(title: string, aside: string, ...content: Child[]) => HTMLElement} */
export function chartPanel(title, aside, ...content) {
  return panel({ title, aside }, h('div', { class: 'stack inset' }, content));
}

/** @param {ByVersion<Figures>} figures */
export function phaseChart(figures) {
  const bars = versions.flatMap((version) =>
    Object.entries(figures[version].phases).map(([phase, time]) => ({
      label: h('span', {}, versionLabel(version), phase),
      segments: [{ value: time, class: version }],
      figure: formatDuration(time),
    })),
  );
  return barChart(bars);
}

/** @type {(entry: TemplateEntry, lines: () => Child[][]) => {describe: () => Child[], open: () => void}} */
function pointFor(entry, lines) {
  return {
    describe: () => [h('b', {}, entry.file), ...lines().map((line) => h('p', {}, line))],
    open: () => (location.hash = addressOf(entry)),
  };
}

/** @param {TemplateEntry[]} templates */
export function sizePanel(templates) {
  const points = templates.flatMap((entry) =>
    versions.map((version) => {
      const [x, y] = [entry[version].inputBytes, compileTime(entry[version])];
      const lines = () => [[versionLabel(version), `${formatBytes(x)} in ${formatDuration(y)}`]];
      return { x, y, class: version, ...pointFor(entry, lines) };
    }),
  );
  const chart = scatterChart({
    label: 'The compile time of each template against its size. The table below has the same figures.',
    x: { title: 'template size', format: formatBytes },
    y: { title: 'compile time', format: formatDuration },
    points,
  });
  const key = legend(versions.map((version) => [version, versionNames[version]]));
  return chartPanel('Time against size', 'a dot for each template and version', chart, key);
}

/** @param {TemplateEntry[]} templates */
export function renderCostPanel(templates) {
  const counted = templates.filter((entry) => !versions.some((version) => entry[version].cost.overflowed));
  const points = counted.map((entry) => {
    const [x, y] = versions.map((version) => renderWork(entry[version].cost));
    const lines = () => versions.map((version) => [versionLabel(version), describeCost(entry[version].cost)]);
    return { x, y, class: x === y ? 'level' : x < y ? 'v2' : 'v3', ...pointFor(entry, lines) };
  });
  const format = (/** @type {number} */ count) => count.toLocaleString('en', { notation: 'compact' });
  const chart = scatterChart({
    label: 'The re-render work of each template in Vue 3 against Vue 2. The table below has the same figures.',
    x: { title: 'work in Vue 2', format },
    y: { title: 'work in Vue 3', format },
    points,
    comparesAxes: true,
  });
  const outcomes = { v3: 'Vue 3 does less', v2: 'Vue 2 does less', level: 'the same' };
  const key = legend(
    Object.entries(outcomes).map(([outcome, text]) => {
      return [outcome, `${text}: ${formatCount(points.filter((point) => point.class === outcome).length)}`];
    }),
  );
  const overflowed = templates.length - counted.length;
  const leftOut = overflowed > 0 ? `; ${plural(overflowed, 'template')} left out for overflow` : '';
  return chartPanel('Re-render cost', `work is vnodes created plus vnodes patched${leftOut}`, chart, key);
}

/** @type {(totals: BenchReport['totals'], choose: (kind: string) => void) => HTMLElement} */
export function differenceKindsPanel({ differences, templatesWithDifference }, choose) {
  const bars = Object.entries(differences)
    .sort((left, right) => right[1] - left[1])
    .map(([kind, count]) => ({
      label: h('button', { click: () => choose(kind) }, kind),
      segments: [{ value: count, class: 'info' }],
      figure: `${formatCount(count)} in ${plural(templatesWithDifference[kind], 'template')}`,
    }));
  const chart = bars.length > 0 ? barChart(bars) : emptyNotice('The versions differ nowhere.');
  return chartPanel('Differences by kind', 'choose one to filter the table', chart);
}

/** @param {NonNullable<BenchReport['peers']>} peers */
export function peersPanel(peers) {
  const bars = peers.map(({ name, megabytesPerSecond }) => ({
    label: name,
    segments: [{ value: megabytesPerSecond, class: 'info' }],
    figure: `${formatBytes(megabytesPerSecond * 1e6)}/s`,
  }));
  return chartPanel('Beside other compilers', 'on the same files', barChart(bars));
}
