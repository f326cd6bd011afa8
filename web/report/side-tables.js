// The tables that a report has only when there is something to put in them.
import { h } from '../ui/dom.js';
import { panel } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, plural } from '../ui/quantities.js';
import { sortableTable } from '../ui/table.js';

/** @import { FileRecord } from '../ui/records.js' */
/** @import { Column } from '../ui/table.js' */
/** @import { BenchReport, Movement } from './report.js' */

/**
 * @template Row
 * @param {{title: string, aside: string}} heading
 * @param {Column<Row>[]} columns
 * @param {Row[]} rows
 */
function tablePanel(heading, columns, rows) {
  const table = sortableTable(heading.title, columns);
  table.show(rows);
  return rows.length > 0 && panel(heading, table.element);
}

/** @param {FileRecord[]} files */
export function omittedFilesPanel(files) {
  /** @type {Column<FileRecord>[]} */
  const columns = [
    { title: 'Path', isText: true, value: ({ file }) => file, cell: ({ file }) => h('span', { class: 'file' }, file) },
    { title: 'Status', isText: true, value: ({ status = '' }) => status },
    { title: 'Reason', isText: true, value: ({ reason = '' }) => reason },
  ];
  return tablePanel({ title: 'Left out', aside: plural(files.length, 'file') }, columns, files);
}

/** @param {NonNullable<BenchReport['comparison']>} comparison */
export function comparisonPanel({ earlierReport, sharedTemplates, totals, templates }) {
  const formats = { count: formatCount, nanoseconds: formatDuration, bytes: formatBytes };
  const change = (/** @type {Movement} */ { before, after, overflowed }) =>
    overflowed ? 0 : (after - before) / (before || 1);
  const percent = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });
  /** @type {Column<Movement>[]} */
  const columns = [
    { title: 'Path', isText: true, value: ({ file = '' }) => file, cell: ({ file }) => file ?? h('b', {}, 'All') },
    { title: 'Figure', isText: true, value: ({ figure }) => figure },
    { title: 'Before', value: ({ before }) => before, cell: ({ unit, before }) => formats[unit](before) },
    { title: 'After', value: ({ after }) => after, cell: ({ unit, after }) => formats[unit](after) },
    {
      title: 'Change',
      value: change,
      cell: (row) => (row.overflowed ? 'unknown' : row.before > 0 && percent.format(change(row))),
    },
  ];
  const aside = `since ${earlierReport}, in the ${plural(sharedTemplates, 'template')} that both have`;
  return tablePanel({ title: 'What moved', aside }, columns, [...totals, ...templates]);
}
