// The tables that a report has only when there is something to put in them.
import { h } from '../ui/dom.js';
import { panel } from '../ui/page.js';
import { formatBytes, formatCount, formatDuration, formatRatio, plural } from '../ui/quantities.js';
import { sortableTable } from '../ui/table.js';
import { pageLink } from './navigation.js';

/** @import { Child } from '../ui/dom.js' */
/** @import { FileRecord } from '../ui/records.js' */
/** @import { Column } from '../ui/table.js' */
/** @import { Comparison, Movement, Peer } from './report.js' */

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
  const placeOf = (/** @type {FileRecord} */ { file, start }) =>
    h('span', { class: 'file' }, file, start && `:${start.line}:${start.column}`);
  /** @type {Column<FileRecord>[]} */
  const columns = [
    { title: 'Path', isText: true, value: ({ file }) => file, cell: placeOf },
    { title: 'Status', isText: true, value: ({ status }) => status },
    { title: 'Reason', isText: true, value: ({ reason }) => reason },
  ];
  return tablePanel({ title: 'Left out', aside: plural(files.length, 'file') }, columns, files);
}

/** @param {Comparison} comparison */
export function comparisonPanel({ earlierReport, sharedTemplates, totals, templates, caveat }) {
  const formats = { count: formatCount, nanoseconds: formatDuration, bytes: formatBytes };
  const change = (/** @type {Movement} */ { before, after, overflowed }) =>
    overflowed ? undefined : before === after ? 0 : (after - before) / before;
  const percent = new Intl.NumberFormat('en', { style: 'percent', signDisplay: 'exceptZero' });
  const describe = (/** @type {number | undefined} */ share) =>
    share === undefined ? 'unknown' : share === Infinity ? 'new' : percent.format(share);
  /** @type {Column<Movement>[]} */
  const columns = [
    {
      title: 'Path',
      isText: true,
      value: ({ file = '' }) => file,
      cell: ({ file }) => (file ? pageLink(file, file) : h('b', {}, 'All')),
    },
    { title: 'Figure', isText: true, value: ({ figure }) => figure },
    { title: 'Before', value: ({ before }) => before, cell: ({ unit, before }) => formats[unit](before) },
    { title: 'After', value: ({ after }) => after, cell: ({ unit, after }) => formats[unit](after) },
    { title: 'Change', value: change, cell: (row) => describe(change(row)) },
  ];
  const aside = `since ${earlierReport}, in the ${plural(sharedTemplates, 'template')} that both have${caveat ? `. ${caveat}` : ''}`;
  return tablePanel({ title: 'What moved', aside }, columns, [...totals, ...templates]);
}

/** @param {Comparison} comparison */
export function changedTemplatesPanel({ earlierReport, added, removed, withOtherCode }) {
  const rows = Object.entries({ added, removed, 'other code': withOtherCode }).flatMap(([change, files]) =>
    files.map((file) => ({ file, change })),
  );
  /** @type {Column<(typeof rows)[number]>[]} */
  const columns = [
    {
      title: 'Path',
      isText: true,
      value: ({ file }) => file,
      cell: ({ file, change }) => (change === 'removed' ? h('span', { class: 'file' }, file) : pageLink(file, file)),
    },
    { title: 'Change', isText: true, value: ({ change }) => change },
  ];
  return tablePanel({ title: 'Changed since then', aside: `against ${earlierReport}` }, columns, rows);
}

/** @param {Peer[]} peers */
export function peersPanel(peers) {
  /** @type {(peer: Peer) => Child} */
  const ratioOf = ({ ratio, lowestRatio = 0, highestRatio = 0 }) =>
    ratio ? `${formatRatio(ratio)} (${lowestRatio.toFixed(1)} to ${highestRatio.toFixed(1)})` : '–';
  /** @type {Column<Peer>[]} */
  const columns = [
    { title: 'Compiler', isText: true, value: ({ name }) => name },
    {
      title: 'Speed',
      value: ({ megabytesPerSecond }) => megabytesPerSecond,
      cell: ({ megabytesPerSecond }) => `${formatBytes(megabytesPerSecond * 1e6)}/s`,
    },
    { title: 'vtc is faster by', value: ({ ratio }) => ratio, cell: ratioOf },
    {
      title: 'Exact outputs',
      value: ({ exactShare }) => exactShare,
      cell: ({ exactShare }) => (exactShare === undefined ? '–' : `${(100 * exactShare).toFixed(1)}%`),
    },
  ];
  const aside = 'vtc is timed as a whole process here; the others are warm and in memory';
  return tablePanel({ title: 'Beside other compilers', aside }, columns, peers);
}
