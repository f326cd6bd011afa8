import { fill, h, paged } from './dom.js';

/** @import { Child } from './dom.js' */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string | number} value What it sorts by.
 * @property {(row: Row) => Child | Child[]} [cell] By default, the value.
 * @property {boolean} [isText] Text is set to the left and sorts upward first; numbers do the opposite.
 */

const naturalOrder = new Intl.Collator('en', { numeric: true });

/**
 * A table that sorts by any column, starting with the first.
 * @template Row
 * @param {string} label
 * @param {Column<Row>[]} columns
 */
export function sortableTable(label, columns) {
  /** @type {Row[]} */
  let rows = [];
  let order = { column: columns[0], direction: 1 };

  const headers = columns.map((column) => {
    const sort = () => {
      order = { column, direction: order.column === column ? -order.direction : column.isText ? 1 : -1 };
      render();
    };
    return h('th', { scope: 'col', class: !column.isText && 'numeric' }, h('button', { click: sort }, column.title));
  });
  const body = h('tbody');
  const footer = h('div');

  /** @type {(left: Row, right: Row) => number} */
  function compare(left, right) {
    const [first, second] = [left, right].map(order.column.value);
    const difference = order.column.isText ? naturalOrder.compare(`${first}`, `${second}`) : +first - +second;
    return difference * order.direction;
  }

  /** @param {Row} row */
  function renderRow(row) {
    const cell = (/** @type {Column<Row>} */ column) =>
      h('td', { class: !column.isText && 'numeric' }, (column.cell ?? column.value)(row));
    return h('tr', {}, columns.map(cell));
  }

  function render() {
    columns.forEach((column, index) => {
      headers[index].ariaSort = column !== order.column ? null : order.direction > 0 ? 'ascending' : 'descending';
    });
    const more = paged(body, rows.toSorted(compare), renderRow, 50);
    fill(footer, rows.length > 0 ? more : h('p', { class: 'empty' }, 'Nothing matches.'));
  }

  const table = h('table', { 'aria-label': label }, h('thead', {}, h('tr', {}, headers)), body);
  return {
    element: h('div', {}, h('div', { class: 'table-frame' }, table), footer),
    show(/** @type {Row[]} */ shown) {
      rows = shown;
      render();
    },
  };
}
