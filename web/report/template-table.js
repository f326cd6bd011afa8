import { h } from '../ui/dom.js';
import { dropDown, panel, searchBox } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, sum } from '../ui/quantities.js';
import { sortableTable } from '../ui/table.js';
import { versionNames, versions } from '../ui/versions.js';
import { addressOf, compileTime, errorCount, renderWork } from './entries.js';

/** @import { Column } from '../ui/table.js' */
/** @import { BenchReport, TemplateEntry } from './report.js' */

/** @type {(title: string, value: (entry: TemplateEntry) => number, format?: typeof formatCount) => Column<TemplateEntry>} */
function figureColumn(title, value, format = formatCount) {
  return { title, value, cell: (entry) => format(value(entry)) };
}

/** @param {string} file */
export function fileLabel(file) {
  const nameStart = file.lastIndexOf('/') + 1;
  return [h('span', { class: 'muted' }, file.slice(0, nameStart)), file.slice(nameStart)];
}

/** @returns {Column<TemplateEntry>[]} */
function templateColumns() {
  return [
    {
      title: 'File',
      isText: true,
      value: (entry) => entry.file,
      cell: (entry) => h('a', { class: 'file', href: addressOf(entry) }, fileLabel(entry.file)),
    },
    figureColumn('Size', (entry) => entry.v3.inputBytes, formatBytes),
    ...versions.map((version) =>
      figureColumn(`${versionNames[version]} time`, (entry) => compileTime(entry[version]), formatDuration),
    ),
    ...versions.map((version) =>
      figureColumn(`${versionNames[version]} work`, (entry) => renderWork(entry[version].cost)),
    ),
    figureColumn('Differences', (entry) => sum(Object.values(entry.differences))),
    {
      title: 'Errors',
      value: errorCount,
      cell: (entry) => (errorCount(entry) > 0 ? h('span', { class: 'badge error' }, errorCount(entry)) : '0'),
    },
  ];
}

/** @param {BenchReport} report */
export function templateTable({ templates, totals }) {
  const table = sortableTable('Templates', templateColumns());
  const search = searchBox('Search files', refresh);
  const kinds = Object.keys(totals.differences).map((kind) => [kind, `With difference: ${kind}`]);
  const kindMenu = dropDown('Kind of difference', [['', 'All templates'], ...kinds], refresh);
  const count = h('span', { role: 'status' });

  function refresh() {
    const matches = search.test();
    const kind = kindMenu.value;
    const shown = templates.filter((entry) => matches(entry.file) && (!kind || kind in entry.differences));
    table.show(shown);
    count.textContent = `${formatCount(shown.length)} of ${formatCount(templates.length)}`;
  }

  refresh();
  const element = panel({ title: 'Templates', aside: [count, kindMenu, search.element] }, table.element);
  return {
    element,
    showKind(/** @type {string} */ kind) {
      kindMenu.value = kind;
      refresh();
      element.scrollIntoView();
      kindMenu.focus();
    },
  };
}
