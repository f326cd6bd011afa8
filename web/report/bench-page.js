import { costChart } from '../ui/cost-view.js';
import { fill, h } from '../ui/dom.js';
import { chartPanel, emptyNotice, masthead } from '../ui/page.js';
import { plural, someOf } from '../ui/quantities.js';
import { differenceKindsPanel, phasesPanel, renderCostPanel, sizePanel } from './bench-charts.js';
import { benchTiles, inShortPanel } from './bench-summary.js';
import { rejectingVersions, unpack } from './entries.js';
import { followAddress } from './navigation.js';
import { runtimePanels } from './runtime-panels.js';
import { changedTemplatesPanel, comparisonPanel, omittedFilesPanel, peersPanel } from './side-tables.js';
import { missingTemplatePage, templatePage } from './template-page.js';
import { templateTable } from './template-table.js';

/** @import { BenchReport } from './report.js' */

/** @param {BenchReport} report */
function benchOverview(report) {
  const { corpus, machine, totals, templates, peers, comparison } = report;
  const build = machine.optimisedBuild ? '' : ', not an optimised build';
  const conditions = `vtc ${report.vtcVersion}, ${plural(machine.cores, 'core')} at ${Math.round(machine.megahertz)} MHz`;
  const headline = h(
    'div',
    { class: 'headline' },
    h('h2', {}, someOf(corpus)),
    h('p', { class: 'muted' }, conditions, build),
  );
  if (templates.length === 0) return [headline, emptyNotice('No templates.'), omittedFilesPanel(report.omitted)];

  const table = templateTable(report);
  const sums = [
    phasesPanel(totals),
    chartPanel(
      'One re-render of everything',
      `with ${plural(report.items, 'item')} in every list`,
      costChart({ v2: totals.v2.cost, v3: totals.v3.cost }),
    ),
  ];
  return [
    headline,
    benchTiles(report, table),
    inShortPanel(report, table),
    ...runtimePanels(report),
    h(
      'div',
      { class: 'side-by-side' },
      sizePanel(templates),
      renderCostPanel(templates),
      h('div', { class: 'column' }, sums),
      differenceKindsPanel(totals, table.showKind),
    ),
    peers && peersPanel(peers),
    table.element,
    comparison && comparisonPanel(comparison),
    comparison && changedTemplatesPanel(comparison),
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

  const title = `${someOf(report.corpus)} · vtc benchmark`;
  followAddress(async (file) => {
    const entry = report.templates.find((each) => each.file === file);
    const record = entry && (await unpack(entry));
    return () => {
      document.title = file ? `${file.split('/').at(-1)} · ${title}` : title;
      overview.hidden = file !== undefined;
      fill(
        detail,
        entry && record ? templatePage(record, rejectingVersions(entry)) : file && missingTemplatePage(file, report),
      );
      return detail.querySelector('h2');
    };
  });
}
