import { costChart } from '../ui/cost-view.js';
import { fill, h } from '../ui/dom.js';
import { emptyNotice, figureTiles, masthead } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, hasOverflowed, plural, sum } from '../ui/quantities.js';
import { hideTooltip } from '../ui/tooltip.js';
import { versionNames, versions } from '../ui/versions.js';
import {
  chartPanel,
  differenceKindsPanel,
  peersPanel,
  phaseChart,
  renderCostPanel,
  sizePanel,
} from './bench-charts.js';
import { addressedFile, compileTime, errorCount, renderWork, unpack } from './entries.js';
import { comparisonPanel, omittedFilesPanel } from './side-tables.js';
import { templatePage } from './template-page.js';
import { templateTable } from './template-table.js';

/** @import { BenchReport } from './report.js' */

/** @param {BenchReport} report */
function benchTiles({ templates, totals }) {
  const work = versions.map((version) => renderWork(totals[version].cost));
  const workShare = work.some(hasOverflowed) ? 'overflow' : `${Math.round((100 * work[1]) / (work[0] || 1))}%`;
  return figureTiles([
    { label: 'Templates', figure: formatCount(templates.length), detail: formatBytes(totals.v3.inputBytes) },
    ...versions.map((version) => ({
      label: `${versionNames[version]} compile time`,
      figure: formatDuration(compileTime(totals[version])),
      detail: `${formatBytes(totals[version].megabytesPerSecond.all * 1e6)}/s`,
      class: version,
    })),
    { label: 'Vue 3 re-render work', figure: workShare, detail: 'of what Vue 2 does' },
    {
      label: 'Differences',
      figure: formatCount(sum(Object.values(totals.differences))),
      detail: `${plural(templates.filter(errorCount).length, 'template')} with errors`,
    },
  ]);
}

/** @param {BenchReport} report */
function benchOverview(report) {
  const { corpus, machine, totals, templates, peers, comparison } = report;
  const build = machine.optimisedBuild ? '' : ', not an optimised build';
  const conditions = `vtc ${report.vtcVersion}, ${plural(machine.cores, 'core')} at ${Math.round(machine.megahertz)} MHz`;
  const headline = h(
    'div',
    { class: 'headline' },
    h('h2', {}, corpus.join(', ')),
    h('p', { class: 'muted' }, conditions, build),
  );
  if (templates.length === 0) return [headline, emptyNotice('No templates.'), omittedFilesPanel(report.omitted)];

  const table = templateTable(report);
  const sums = [
    chartPanel('Time by phase', 'summed over all templates', phaseChart(totals)),
    chartPanel(
      'One re-render of everything',
      'with 3 items in every list',
      costChart({ v2: totals.v2.cost, v3: totals.v3.cost }),
    ),
    peers && peersPanel(peers),
  ];
  return [
    headline,
    benchTiles(report),
    h(
      'div',
      { class: 'side-by-side' },
      sizePanel(templates),
      renderCostPanel(templates),
      h('div', { class: 'column' }, sums),
      differenceKindsPanel(totals, table.showKind),
    ),
    table.element,
    comparison && comparisonPanel(comparison),
    omittedFilesPanel(report.omitted),
  ];
}

/**
 * The overview stays in the document while a template is open, so that its search and order are there on return.
 * @param {BenchReport} report
 */
export function showBenchReport(report) {
  const overview = h('div', { class: 'stack' }, benchOverview(report));
  const detail = h('div', { class: 'stack detail' });
  document.body.append(masthead('Vue 2 and Vue 3 compared'), h('main', { class: 'report' }, overview, detail));

  let left = { scrollY, focused: document.activeElement };
  async function showAddressed() {
    const file = addressedFile();
    const entry = report.templates.find((each) => each.file === file);
    const record = entry && (await unpack(entry));
    if (file !== addressedFile()) return;
    if (!overview.hidden) left = { scrollY, focused: document.activeElement };
    hideTooltip();
    overview.hidden = entry !== undefined;
    fill(detail, record && templatePage(record));
    const focused = entry ? detail.querySelector('h2') : left.focused;
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    scrollTo(0, entry ? 0 : left.scrollY);
  }
  addEventListener('hashchange', showAddressed);
  showAddressed();
}
