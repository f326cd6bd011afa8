import { costView } from '../ui/cost-view.js';
import { diagnosticsView, errorsOf } from '../ui/diagnostics-view.js';
import { differencesView } from '../ui/differences-view.js';
import { h } from '../ui/dom.js';
import { hoistingView } from '../ui/hoisting-view.js';
import { outputView, reuseLegend } from '../ui/output-view.js';
import { chartPanel, emptyNotice, panel, scrollingPane } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration } from '../ui/quantities.js';
import { searchFor } from '../ui/search.js';
import { versionNames, versions } from '../ui/versions.js';
import { phaseChart } from './bench-charts.js';
import { compileTime } from './entries.js';
import { pageLink } from './navigation.js';
import { templateRuntimePanels } from './runtime-panels.js';
import { fileLabel } from './template-table.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { BenchReport, TemplateRecord } from './report.js' */

/** @type {(file: string, badges?: Child[]) => HTMLElement} */
function templateHeadline(file, badges = []) {
  const heading = h('h2', { tabindex: -1 }, fileLabel(file));
  return h('div', { class: 'headline' }, pageLink(undefined, '← All templates'), heading, h('p', {}, badges));
}

/** @type {(file: string, report: BenchReport) => HTMLElement[]} */
export function missingTemplatePage(file, { templates, omitted }) {
  const reason = omitted.find((each) => each.file === file)?.reason;
  const { names } = searchFor(file.split(/[/\\]/).at(-1) ?? '');
  const similar = templates.filter(names).slice(0, 10);
  const links = similar.map((entry) => h('li', {}, pageLink(entry.file, fileLabel(entry.file))));
  return [
    templateHeadline(file),
    panel(
      { title: 'Not in this report' },
      emptyNotice(reason ? `This file was left out: ${reason}` : 'No template of this report has that path.'),
      links.length > 0 && h('div', { class: 'inset' }, h('h3', {}, 'With a similar name'), h('ul', {}, links)),
    ),
  ];
}

/** @type {(entry: TemplateRecord, rejecting: Version[]) => HTMLElement[]} */
export function templatePage(entry, rejecting) {
  const source = { text: entry.source, start: entry.sourceStart };
  const outputs = versions.map((version) => {
    const aside = `${formatBytes(entry[version].outputBytes)} in ${formatDuration(compileTime(entry[version]))}`;
    const heading = {
      title: `${versionNames[version]} output`,
      class: version,
      aside: [reuseLegend(), h('span', { class: 'badge' }, aside)],
    };
    const diagnostics = diagnosticsView(errorsOf(entry[version]), entry[version].warnings);
    return panel(heading, diagnostics, scrollingPane(outputView(entry[version])));
  });
  return [
    templateHeadline(
      entry.file,
      rejecting.map((version) => h('span', { class: 'badge error' }, `${versionNames[version]} rejects it`)),
    ),
    panel(
      { title: 'Hoisting', aside: 'point at a node for the reason' },
      scrollingPane(h('div', { class: 'inset' }, hoistingView(source, entry, rejecting))),
    ),
    h('div', { class: 'side-by-side' }, outputs),
    panel(
      { title: 'Differences', aside: formatCount(entry.differences.length) },
      scrollingPane(differencesView(source, entry.differences)),
    ),
    panel(
      { title: 'Cost of one re-render' },
      scrollingPane(h('div', { class: 'inset' }, costView(source, entry, rejecting))),
    ),
    ...templateRuntimePanels(entry),
    chartPanel('Time by phase', "vtc's own compilers", phaseChart(entry)),
  ];
}
