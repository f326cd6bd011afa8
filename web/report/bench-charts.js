import { barChart, legend } from '../ui/bar-chart.js';
import { describeCost } from '../ui/cost-view.js';
import { h } from '../ui/dom.js';
import { chartPanel, emptyNotice, versionLabel } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, plural } from '../ui/quantities.js';
import { scatterChart } from '../ui/scatter-chart.js';
import { versionNames, versions } from '../ui/versions.js';
import { compileTime, renderWork, savedWork } from './entries.js';
import { openPage } from './navigation.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { ByVersion } from '../ui/records.js' */
/** @import { BenchReport, Figures, TemplateEntry } from './report.js' */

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
export function pointFor(entry, lines) {
  return {
    describe: () => [h('b', {}, entry.file), ...lines().map((line) => h('p', {}, line))],
    open: () => openPage(entry.file),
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
  const counted = templates.filter((entry) => savedWork(entry) !== undefined);
  if (counted.length === 0)
    return chartPanel('Re-render cost', '', emptyNotice('No template has a cost in both versions.'));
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
  const uncounted = templates.length - counted.length;
  const leftOut = uncounted > 0 ? `without ${plural(uncounted, 'template')} with errors or overflow` : '';
  return chartPanel('Re-render cost', leftOut, chart, key);
}

/** @param {BenchReport['totals']} totals */
export function phasesPanel(totals) {
  const speeds = versions.map((version) => {
    const { inputBytes, megabytesPerSecond } = totals[version];
    return `${versionNames[version]} reads ${formatBytes(inputBytes)} at ${formatBytes(megabytesPerSecond.all * 1e6)}/s. `;
  });
  const why =
    totals.v2.inputBytes !== totals.v3.inputBytes &&
    "The sizes differ because Vue 2's toolchain strips a template's indentation.";
  const note = h('p', { class: 'muted' }, speeds, why);
  return chartPanel('Time by phase', "vtc's own compilers, over all templates", phaseChart(totals), note);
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
