import { h } from '../ui/dom.js';
import { FilterBar, menuFilter, searchFilter } from '../ui/filters.js';
import { panel } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, formatRatio, sum } from '../ui/quantities.js';
import { foldedForSearch, searchFor } from '../ui/search.js';
import { sortableTable } from '../ui/table.js';
import { versionNames, versions } from '../ui/versions.js';
import { compileTime, renderWork, savedWork, timeRatio, verdictOfCompilers } from './entries.js';
import { pageLink } from './navigation.js';

/** @import { Column } from '../ui/table.js' */
/** @import { Version } from '../ui/versions.js' */
/** @import { BenchReport, TemplateEntry } from './report.js' */

const savingTitle = 'Vue 3 saves';

/** @type {(title: string, value: (entry: TemplateEntry) => number | undefined, format?: typeof formatCount) => Column<TemplateEntry>} */
export function figureColumn(title, value, format = formatCount) {
  const cell = (/** @type {TemplateEntry} */ entry) => {
    const figure = value(entry);
    return figure === undefined ? '–' : format(figure);
  };
  return { title, value, cell };
}

/** @type {(version: Version) => Column<TemplateEntry>} */
function errorColumn(version) {
  const value = (/** @type {TemplateEntry} */ entry) => entry[version].errorCount;
  return {
    title: `${versionNames[version]} errors`,
    value,
    cell: (entry) => (value(entry) > 0 ? h('span', { class: 'badge error' }, value(entry)) : '0'),
  };
}

/** @param {string} file */
export function fileLabel(file) {
  const nameStart = file.lastIndexOf('/') + 1;
  return [h('span', { class: 'muted' }, file.slice(0, nameStart)), h('wbr'), file.slice(nameStart)];
}

/** @returns {Column<TemplateEntry>[]} */
function templateColumns() {
  return [
    { title: 'File', isText: true, value: ({ file }) => file, cell: ({ file }) => pageLink(file, fileLabel(file)) },
    figureColumn('Size', (entry) => entry.v3.inputBytes, formatBytes),
    ...versions.map((version) =>
      figureColumn(`${versionNames[version]} time`, (entry) => compileTime(entry[version]), formatDuration),
    ),
    { ...figureColumn('Time ratio', timeRatio, formatRatio), hint: "Vue 3's compile time over Vue 2's" },
    ...versions.map((version) =>
      figureColumn(`${versionNames[version]} work`, (entry) =>
        entry[version].errorCount > 0 ? undefined : renderWork(entry[version].cost),
      ),
    ),
    { ...figureColumn(savingTitle, savedWork), hint: "Vue 2's re-render work less Vue 3's" },
    figureColumn('Differences', (entry) => sum(Object.values(entry.differences))),
    ...versions.map(errorColumn),
  ];
}

/** @param {TemplateEntry[]} templates */
function templateFilters(templates) {
  return {
    search: searchFilter('Search files', (query) => {
      const { finds } = searchFor(query);
      return (/** @type {TemplateEntry} */ entry) => finds(foldedForSearch(entry.file), [entry]);
    }),
    rejected: menuFilter(templates, {
      label: 'Errors',
      all: 'Errors: any',
      keysOf: (entry) => [verdictOfCompilers(entry)],
      names: { v3: 'Only Vue 3 rejects', v2: 'Only Vue 2 rejects', both: 'Both reject', none: 'Both accept' },
    }),
    kind: menuFilter(templates, {
      label: 'Kind of difference',
      all: 'Difference: any',
      keysOf: (entry) => Object.keys(entry.differences),
    }),
  };
}

/** @param {BenchReport} report */
export function templateTable({ templates }) {
  const columns = templateColumns();
  const table = sortableTable('Templates', columns);
  const filters = new FilterBar(templates, templateFilters(templates), table.show);
  filters.start();
  return {
    element: panel({ title: 'Templates', aside: filters.status }, filters.element, table.element),
    filters,
    rankBySaving() {
      table.sortBy(columns.find(({ title }) => title === savingTitle) ?? columns[0], -1);
      filters.reveal('rejected');
    },
    showKind(/** @type {string} */ kind) {
      filters.toggle('kind', kind);
      filters.reveal('kind');
    },
  };
}
