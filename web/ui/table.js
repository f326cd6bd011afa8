import { addressFields, changeAddress, onNavigation } from './address.js';
import { fill, h, paged } from './dom.js';
import { naturalOrder } from './quantities.js';

/** @import { Child } from './dom.js' */

/**
 * @template Row
 * @typedef {object} Column
 * @property {string} title
 * @property {(row: Row) => string | number | undefined} value What it sorts by. A row without one comes last.
 * @property {(row: Row) => Child | Child[]} [cell] By default, the value.
 * @property {boolean} [isText] Text is set to the left and sorts upward first; numbers do the opposite.
 * @property {string} [hint] What the column means, where its title cannot say.
 */

const slugOf = (/** @type {string} */ title) => title.toLowerCase().replace(/\W+/g, '-');

/**
 * A table that sorts by any column, starting with the first, and keeps its order in the address. Where its columns
 * have no room, each row becomes a block of labelled figures.
 * @template Row
 * @param {string} label Unique on its page.
 * @param {Column<Row>[]} columns
 */
export function sortableTable(label, columns) {
  const field = `sort-${slugOf(label)}`;
  /** @type {Row[]} */
  let rows = [];
  let order = addressedOrder();

  function addressedOrder() {
    const given = addressFields().get(field) ?? '';
    const column = columns.find(({ title }) => slugOf(title) === given.replace(/^-/, '')) ?? columns[0];
    return { column, direction: given.startsWith('-') ? -1 : 1 };
  }

  /** @type {(column: Column<Row>, direction: number) => void} */
  function sortBy(column, direction) {
    order = { column, direction };
    changeAddress({ [field]: `${direction < 0 ? '-' : ''}${slugOf(column.title)}` });
    render();
  }

  const headers = columns.map((column) => {
    const click = () => sortBy(column, order.column === column ? -order.direction : column.isText ? 1 : -1);
    const button = h('button', { click, title: column.hint }, column.title);
    return h('th', { scope: 'col', class: !column.isText && 'numeric' }, button);
  });
  const body = h('tbody');
  const footer = h('div');

  /** @type {(left: Row, right: Row) => number} */
  function compare(left, right) {
    const [first, second] = [left, right].map(order.column.value);
    if (first === undefined || second === undefined) return Number(first === undefined) - Number(second === undefined);
    const difference = order.column.isText ? naturalOrder.compare(`${first}`, `${second}`) : +first - +second;
    return difference * order.direction;
  }

  /** @param {Row} row */
  function renderRow(row) {
    const cell = (/** @type {Column<Row>} */ column) =>
      h('td', { class: !column.isText && 'numeric', 'data-label': column.title }, (column.cell ?? column.value)(row));
    return h('tr', {}, columns.map(cell));
  }

  function render() {
    columns.forEach((column, index) => {
      headers[index].ariaSort = column !== order.column ? null : order.direction > 0 ? 'ascending' : 'descending';
    });
    const more = paged(body, rows.toSorted(compare), renderRow, { pageSize: 50 });
    fill(footer, rows.length > 0 ? more : h('p', { class: 'empty' }, 'Nothing matches.'));
  }

  onNavigation(() => {
    const addressed = addressedOrder();
    if (addressed.column === order.column && addressed.direction === order.direction) return;
    order = addressed;
    render();
  });

  const head = h('thead', {}, h('tr', { 'data-label': 'Sort by' }, headers));
  const table = h('table', { class: 'stacks', 'aria-label': label }, head, body);
  return {
    element: h('div', {}, h('div', { class: 'table-frame' }, table), footer),
    sortBy,
    show(/** @type {Row[]} */ shown) {
      rows = shown;
      render();
    },
  };
}
