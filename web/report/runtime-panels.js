// What `--runtime` adds to the benchmark's report.
import { legend } from '../ui/bar-chart.js';
import { h } from '../ui/dom.js';
import { chartPanel, emptyNotice, panel, versionLabel } from '../ui/page.js';
import { formatCount, formatDuration, formatRatio, plural } from '../ui/quantities.js';
import { scatterChart } from '../ui/scatter-chart.js';
import { sortableTable } from '../ui/table.js';
import { describeRange, effectsTable, operationLabels, timingView, variantCharts } from '../ui/timing-view.js';
import { versionNames, versions } from '../ui/versions.js';
import { pointFor } from './bench-charts.js';
import { renderWork } from './entries.js';
import { pageLink } from './navigation.js';
import { figureColumn, fileLabel } from './template-table.js';

/** @import { Column } from '../ui/table.js' */
/** @import { BenchReport, EffectTotal, RuntimeTotals, TemplateEntry, TemplateRecord } from './report.js' */

/** @param {EffectTotal} total */
function describeTemplates({ templates, verdicts, ...median }) {
  if (templates === 0) return 'it applies to no template';
  const counts = `${formatCount(verdicts.faster)} faster and ${formatCount(verdicts.slower)} slower of ${formatCount(templates)}`;
  return templates > 1 ? `${counts}; middle half ${describeRange(median)}` : counts;
}

/** @type {(report: BenchReport, runtime: RuntimeTotals) => HTMLElement} */
function runtimeTimesPanel({ templates, items }, { vue, browser, changes, times, effects, templates: { measured } }) {
  const title = 'Time on the runtimes';
  const aside = `${formatCount(measured)} of ${plural(templates.length, 'template')} measured`;
  if (measured === 0) return panel({ title, aside }, emptyNotice('No template ran on both versions.'));
  const method =
    `Vue ${vue.v2} and ${vue.v3} in ${browser}, on made-up data with lists of ${formatCount(items)}. An update changes ` +
    `${changes === 'shown' ? 'every value that is shown' : 'no value'}. The bars are sums. The table gives the median ` +
    'of the templates whose code changes, and which render the same either way.';
  const { vue3, ...optimisations } = effects;
  const table = effectsTable(vue3.update.templates > 0 ? effects : optimisations, (effect, operation) =>
    describeTemplates(effect[operation]),
  );
  return chartPanel(title, aside, variantCharts(times), table, h('p', { class: 'muted' }, method));
}

/** @type {(measured: TemplateEntry[], prediction: RuntimeTotals['prediction']) => HTMLElement} */
function predictionPanel(measured, prediction) {
  const points = measured.flatMap((entry) =>
    versions.map((version) => {
      const [x, y] = [renderWork(entry[version].cost), entry.runtime?.[version]?.update ?? 0];
      const lines = () => [[versionLabel(version), `work of ${formatCount(x)} in ${formatDuration(y)}`]];
      return { x, y, class: version, ...pointFor(entry, lines) };
    }),
  );
  const chart = scatterChart({
    label: 'The measured time of each update against its predicted work. The tables below have the same figures.',
    x: { title: 'vnodes created and patched', format: formatCount },
    y: { title: 'time of an update', format: formatDuration },
    points,
  });
  const key = versions.map((version) => {
    const own = prediction?.[version];
    const fit =
      own &&
      `: rank correlation ${own.rankCorrelation.toFixed(2)}, median error ${Math.round(100 * own.byCounts.typicalError)}%`;
    return /** @type {[string, string]} */ ([version, versionNames[version] + (fit ?? '')]);
  });
  return chartPanel('Predicted work against time', 'a dot for each template and version', chart, legend(key));
}

/** @param {TemplateEntry[]} alike */
function versionsPanel(alike) {
  const points = alike.map((entry) => {
    const [x, y] = versions.map((version) => entry.runtime?.[version]?.update ?? 0);
    const lines = () => versions.map((version, index) => [versionLabel(version), formatDuration([x, y][index])]);
    const verdict = entry.runtime?.updateVerdict;
    return {
      x,
      y,
      class: verdict === 'faster' ? 'v3' : verdict === 'slower' ? 'v2' : 'level',
      ...pointFor(entry, lines),
    };
  });
  const chart = scatterChart({
    label: 'The time of each update on Vue 3 against Vue 2. The table below has the same figures.',
    x: { title: 'update on Vue 2', format: formatDuration },
    y: { title: 'update on Vue 3', format: formatDuration },
    points,
    comparesAxes: true,
  });
  const key = legend([
    ['v3', 'Vue 3 is faster'],
    ['v2', 'Vue 2 is faster'],
    ['level', 'no difference'],
  ]);
  return chartPanel('Update time', 'of templates that both render alike', chart, key);
}

/** @param {TemplateEntry[]} run */
function runtimeTablePanel(run) {
  const updateRatio = (/** @type {TemplateEntry} */ { runtime }) =>
    runtime?.rendersAlike && runtime.v2 && runtime.v3 ? runtime.v3.update / runtime.v2.update : undefined;
  const noteOf = (/** @type {TemplateEntry} */ { runtime }) =>
    runtime?.reason
      ? `${runtime.status}: ${runtime.reason}`
      : runtime?.rendersAlike
        ? undefined
        : 'renders differently';
  /** @type {Column<TemplateEntry>[]} */
  const columns = [
    { title: 'File', isText: true, value: ({ file }) => file, cell: ({ file }) => pageLink(file, fileLabel(file)) },
    ...operationLabels.flatMap(([operation]) =>
      versions.map((version) =>
        figureColumn(
          `${versionNames[version]} ${operation}`,
          ({ runtime }) => runtime?.[version]?.[operation],
          formatDuration,
        ),
      ),
    ),
    {
      title: 'Update ratio',
      hint: "Vue 3's update time over Vue 2's",
      value: updateRatio,
      cell: (entry) => {
        const ratio = updateRatio(entry);
        return !ratio ? '–' : entry.runtime?.updateVerdict === 'no difference' ? 'no difference' : formatRatio(ratio);
      },
    },
    { title: 'Note', isText: true, value: noteOf, cell: (entry) => h('span', { class: 'muted' }, noteOf(entry)) },
  ];
  const title = 'Templates on the runtimes';
  const table = sortableTable(title, columns);
  table.show(run);
  return panel({ title, aside: plural(run.length, 'template') }, table.element);
}

/** @param {BenchReport} report */
export function runtimePanels(report) {
  const { runtime, templates } = report;
  if (!runtime) return [];
  const measured = templates.filter((entry) => entry.runtime?.status === 'measured');
  const alike = measured.filter((entry) => entry.runtime?.rendersAlike);
  const charts = measured.length > 0 && [
    predictionPanel(measured, runtime.prediction),
    alike.length > 0 && versionsPanel(alike),
  ];
  return [
    runtimeTimesPanel(report, runtime),
    charts && h('div', { class: 'side-by-side' }, charts),
    runtimeTablePanel(templates.filter((entry) => entry.runtime?.reason !== 'not among the costliest')),
  ];
}

/** @param {TemplateRecord} record */
export function templateRuntimePanels({ runtime }) {
  return runtime ? [chartPanel('Time on the runtimes', '', timingView(runtime))] : [];
}
