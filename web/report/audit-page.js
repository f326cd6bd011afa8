import { barChart } from '../ui/bar-chart.js';
import { fill, h, paged } from '../ui/dom.js';
import { findingCard } from '../ui/finding-card.js';
import { dropDown, emptyNotice, figureTiles, masthead, panel, searchBox } from '../ui/page.js';
import { formatCount, plural, tally } from '../ui/quantities.js';
import { chartPanel } from './bench-charts.js';
import { omittedFilesPanel } from './side-tables.js';

/** @import { Finding } from '../ui/records.js' */
/** @import { AuditReport } from './report.js' */
/** @typedef {Finding & {file: string, frame: string}} FiledFinding */

const severities = ['error', 'warning', 'info'];

/** `vtc fix` leaves the fixes of `info` findings to `--unsafe`. @type {(finding: Finding) => unknown} */
const hasSafeFix = ({ fix, severity }) => fix?.safe && severity !== 'info';

/** @type {(findings: FiledFinding[], audited: number) => HTMLElement} */
function auditTiles(findings, audited) {
  const count = (/** @type {(finding: Finding) => unknown} */ test) => formatCount(findings.filter(test).length);
  const affected = new Set(findings.map(({ file }) => file)).size;
  const ofSeverity = (/** @type {string} */ severity) => ({
    figure: count((finding) => finding.severity === severity),
    class: severity,
  });
  return figureTiles([
    { label: 'Files audited', figure: formatCount(audited), detail: `${formatCount(affected)} with findings` },
    { label: 'Errors', detail: 'break the build or a feature', ...ofSeverity('error') },
    { label: 'Warnings', detail: 'can change behaviour', ...ofSeverity('warning') },
    { label: 'Safe', figure: count(hasSafeFix), detail: 'vtc fix', class: 'reused' },
    { label: 'Unsafe', figure: count((each) => each.fix && !hasSafeFix(each)), detail: 'vtc fix --unsafe' },
    { label: 'By hand', figure: count(({ fix }) => !fix), detail: 'each says what to write' },
  ]);
}

/** @type {(findings: FiledFinding[], key: 'rule' | 'file', choose: (name: string) => void, most?: number) => HTMLElement} */
function findingsChart(findings, key, choose, most) {
  const counts = new Map(tally(findings.map((finding) => `${finding.severity} ${finding[key]}`)));
  const commonest = tally(findings.map((finding) => finding[key])).slice(0, most);
  const bars = commonest.map(([name, total]) => ({
    label: h('button', { class: 'file', title: name, click: () => choose(name) }, name.split('/').slice(-2).join('/')),
    segments: severities.map((severity) => ({ value: counts.get(`${severity} ${name}`) ?? 0, class: severity })),
    figure: formatCount(total),
  }));
  return barChart(bars);
}

/** @param {FiledFinding} finding */
function filedFindingCard(finding) {
  const excerpt = h('pre', { class: 'listing excerpt frame' }, finding.frame);
  return findingCard(finding, { file: finding.file, excerpt });
}

/** @param {FiledFinding[]} findings */
function findingsSections(findings) {
  const rules = tally(findings.map(({ rule }) => rule)).map(([rule]) => [rule, rule]);
  const ruleMenu = dropDown('Rule', [['', 'All rules'], ...rules], refresh);
  const severityMenu = dropDown(
    'Severity',
    [['', 'All severities'], ...severities.map((each) => [each, each])],
    refresh,
  );
  const search = searchBox('Search findings', refresh);
  const count = h('span', { role: 'status' });
  const results = h('div');
  const element = panel({ title: 'Findings', aside: [count, severityMenu, ruleMenu, search.element] }, results);

  function refresh() {
    const matches = search.test();
    const shown = findings.filter(
      ({ rule, severity, file, message }) =>
        ['', rule].includes(ruleMenu.value) &&
        ['', severity].includes(severityMenu.value) &&
        matches(`${file} ${rule} ${message}`),
    );
    const list = h('ul', { class: 'cards' });
    fill(results, list, shown.length > 0 ? paged(list, shown, filedFindingCard) : emptyNotice('Nothing matches.'));
    count.textContent = `${formatCount(shown.length)} of ${formatCount(findings.length)}`;
  }

  const filterBy = (/** @type {HTMLInputElement | HTMLSelectElement} */ control) => (/** @type {string} */ value) => {
    ruleMenu.value = severityMenu.value = search.element.value = '';
    control.value = value;
    refresh();
    element.scrollIntoView();
    control.focus();
  };

  refresh();
  const mostFiles = Math.max(rules.length, 10);
  const byRule = findingsChart(findings, 'rule', filterBy(ruleMenu));
  const byFile = findingsChart(findings, 'file', filterBy(search.element), mostFiles);
  const charts = [
    chartPanel('By rule', plural(rules.length, 'rule'), byRule),
    chartPanel('Most affected files', '', byFile),
  ];
  return [h('div', { class: 'side-by-side' }, charts), element];
}

/** @param {AuditReport} report */
export function showAuditReport({ files }) {
  const findings = files.flatMap(({ file, findings = [], frames }) =>
    findings.map((finding, index) => ({ ...finding, file, frame: frames[index] })),
  );
  const omitted = files.filter(({ status }) => status !== 'audited');
  const content = [
    auditTiles(findings, files.length - omitted.length),
    ...(findings.length > 0 ? findingsSections(findings) : [panel({ title: 'Findings' }, emptyNotice('No findings.'))]),
    omittedFilesPanel(omitted),
  ];
  document.body.append(masthead('Vue 2 to Vue 3 migration audit'), h('main', { class: 'report stack' }, content));
}
