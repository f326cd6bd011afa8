import { legend } from '../ui/bar-chart.js';
import { fill, h, paged } from '../ui/dom.js';
import { FilterBar, menuFilter, searchFilter } from '../ui/filters.js';
import { findingCard, workOf } from '../ui/finding-card.js';
import { emptyNotice, figureTiles, masthead, panel } from '../ui/page.js';
import { formatCount, plural, someOf } from '../ui/quantities.js';
import { searchFor } from '../ui/search.js';
import { filteringChart, severityNames } from './audit-charts.js';
import { listFindings, searchedTextOf } from './audit-findings.js';
import { firstStepsPanel, versionsRunningFix } from './audit-steps.js';
import { omittedFilesPanel } from './side-tables.js';

/** @import { Place } from '../ui/records.js' */
/** @import { ListedFinding } from './audit-findings.js' */
/** @import { AuditReport } from './report.js' */

/** @type {Record<string, string>} By the folders of migration/rules. */
const subjectNames = {
  template: 'Templates',
  script: 'Scripts',
  router: 'Router',
  store: 'Store',
  i18n: 'Translations',
  style: 'Styles',
  library: 'UI libraries',
  packages: 'Other packages',
};

/** @type {Record<string, (finding: ListedFinding) => string[]>} By the filters' names in the address. */
const findingKeys = {
  work: (finding) => [workOf(finding)],
  runs: versionsRunningFix,
  severity: ({ severity }) => [severity],
  subject: ({ subject }) => [subjectNames[subject] ?? subject],
  rule: ({ rule }) => [rule],
  file: ({ files }) => files,
};

/** @param {ListedFinding[]} findings */
function findingFilters(findings) {
  /** @type {(name: string, label: string, all: string, names?: Record<string, string>) => ReturnType<typeof menuFilter<ListedFinding>>} */
  const menu = (name, label, all, names) => menuFilter(findings, { label, all, keysOf: findingKeys[name], names });
  return {
    search: searchFilter('Search findings', (query) => {
      const { finds } = searchFor(query);
      return (/** @type {ListedFinding} */ finding) => finds(searchedTextOf(finding), finding.places);
    }),
    work: menu('work', 'Kind of work', 'All work', { safe: 'Safe', unsafe: 'Unsafe', manual: 'By hand' }),
    runs: menu('runs', 'Where the fix runs', 'Any version', { v2: 'Runs on Vue 2', v3: 'Vue 3 only' }),
    severity: menu('severity', 'Severity', 'All severities', severityNames),
    subject: menu('subject', 'Subject', 'All subjects'),
    rule: menu('rule', 'Rule', 'All rules'),
    file: menu('file', 'File', 'All files'),
  };
}

/** @type {(findings: ListedFinding[], filters: FilterBar<ListedFinding>) => HTMLElement} */
function auditTiles(findings, filters) {
  /** @type {(name: string, key: string) => {figure: string, class: string, open: () => void}} */
  const counting = (name, key) => ({
    figure: formatCount(findings.filter((finding) => findingKeys[name](finding).includes(key)).length),
    class: key,
    open: () => filters.showOnly({ [name]: key }),
  });
  const info = { label: 'Info', detail: 'nearly never matter', ...counting('severity', 'info') };
  return figureTiles([
    { label: 'Errors', detail: 'break a build or feature', ...counting('severity', 'error') },
    { label: 'Warnings', detail: 'can change behaviour', ...counting('severity', 'warning') },
    ...(info.figure === '0' ? [] : [info]),
    { label: 'Safe', detail: 'fixes keep behaviour', ...counting('work', 'safe') },
    { label: 'Unsafe', detail: 'fixes need a review', ...counting('work', 'unsafe') },
    { label: 'By hand', detail: 'have advice, no fix', ...counting('work', 'manual') },
    { label: 'Runs on Vue 2', detail: 'of the fixes', ...counting('runs', 'v2') },
  ]);
}

/** @type {(report: AuditReport, findings: ListedFinding[]) => HTMLElement[]} */
function findingsSections(report, findings) {
  const results = h('div');
  /** @type {FilterBar<ListedFinding>} */
  const filters = new FilterBar(findings, findingFilters(findings), (shown) => {
    const { names } = searchFor(filters.valueOf('search'));
    const isSought = (/** @type {Place} */ place) => place.file === filters.valueOf('file') || names(place);
    const cardOf = (/** @type {ListedFinding} */ finding) => findingCard(finding, { ...finding.setting, isSought });
    const list = h('ul', { class: 'cards' });
    fill(
      results,
      list,
      shown.length > 0 ? paged(list, shown, cardOf, { pageSize: 50 }) : emptyNotice('Nothing matches.'),
    );
    for (const chart of charts) chart.draw();
  });
  const key = legend(
    Object.entries(severityNames).filter(([name]) => findings.some(({ severity }) => severity === name)),
  );
  const charts = [
    { title: 'By subject', filter: 'subject', aside: key },
    { title: 'By rule', filter: 'rule' },
    { title: 'Most affected files', filter: 'file', aside: 'related places count' },
  ].map((chart) => filteringChart({ ...chart, keysOf: findingKeys[chart.filter] }, filters));
  filters.start();

  const sidebar = h(
    'div',
    { class: 'stack' },
    charts.map(({ element }) => element),
  );
  return [
    auditTiles(findings, filters),
    firstStepsPanel(report, findings, (values) => filters.showOnly(values)),
    h(
      'div',
      { class: 'with-sidebar' },
      sidebar,
      panel({ title: 'Findings', aside: filters.status }, filters.element, results),
    ),
  ];
}

/** @type {(report: AuditReport, findings: ListedFinding[], omitted: number) => HTMLElement} */
function auditHeadline({ project, paths, files, cleanSources, inBaseline }, findings, omitted) {
  const affected = new Set(findings.flatMap((finding) => finding.files)).size;
  const sentences = [
    `Audited ${plural(files.length - omitted + cleanSources, 'file')}${paths.join() === '.' ? '' : ` in ${someOf(paths)}`}`,
    findings.length > 0 && `${plural(findings.length, 'finding')}, touching ${plural(affected, 'file')}`,
    omitted > 0 && `${plural(omitted, 'file')} left out, in whole or in part`,
    inBaseline > 0 && `the baseline hides ${plural(inBaseline, 'known finding')}`,
  ];
  const summary = h('p', { class: 'muted' }, sentences.filter(Boolean).join(' · '));
  return h('div', { class: 'headline' }, h('h2', {}, project), summary);
}

/** @param {AuditReport} report */
export function showAuditReport(report) {
  const findings = listFindings(report);
  const omitted = report.files.filter(({ status }) => status !== 'audited');
  const none = `No ${report.inBaseline > 0 ? 'new ' : ''}findings${omitted.length > 0 ? ' in what could be read' : ''}.`;
  const content = [
    auditHeadline(report, findings, omitted.length),
    ...(findings.length > 0 ? findingsSections(report, findings) : [panel({ title: 'Findings' }, emptyNotice(none))]),
    omittedFilesPanel(omitted),
  ];
  document.title = `${report.project} · vtc audit`;
  document.body.append(masthead('Vue 2 to Vue 3 migration audit'), h('main', { class: 'report stack' }, content));
}
