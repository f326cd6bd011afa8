import { costView } from '../ui/cost-view.js';
import { differencesView } from '../ui/differences-view.js';
import { h } from '../ui/dom.js';
import { hoistingView } from '../ui/hoisting-view.js';
import { outputView } from '../ui/output-view.js';
import { panel, scrollingPane } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration } from '../ui/quantities.js';
import { versionNames, versions } from '../ui/versions.js';
import { chartPanel, phaseChart } from './bench-charts.js';
import { compileTime } from './entries.js';
import { fileLabel } from './template-table.js';

/** @import { TemplateRecord } from './report.js' */

/** @param {TemplateRecord} entry */
export function templatePage(entry) {
  const source = { text: entry.source, start: entry.sourceStart };
  const outputs = versions.map((version) => {
    const aside = `${formatBytes(entry[version].outputBytes)} in ${formatDuration(compileTime(entry[version]))}`;
    const heading = { title: `${versionNames[version]} output`, class: version, aside };
    return panel(heading, scrollingPane(outputView(entry[version])));
  });
  return [
    h(
      'div',
      { class: 'headline' },
      h('a', { href: '#' }, '← All templates'),
      h('h2', { tabindex: -1 }, fileLabel(entry.file)),
    ),
    panel(
      { title: 'Hoisting', aside: 'point at a node for the reason' },
      scrollingPane(h('div', { class: 'inset' }, hoistingView(source, entry))),
    ),
    h('div', { class: 'side-by-side' }, outputs),
    panel(
      { title: 'Differences', aside: formatCount(entry.differences.length) },
      scrollingPane(differencesView(source, entry.differences)),
    ),
    panel({ title: 'Cost of one re-render' }, scrollingPane(h('div', { class: 'inset' }, costView(source, entry)))),
    chartPanel('Time by phase', '', phaseChart(entry)),
  ];
}
