// The menus and search box above a list. Their values live in the address.
import { addressFields, changeAddress, onNavigation } from './address.js';
import { h } from './dom.js';
import { dropDown } from './page.js';
import { formatCount, naturalOrder, tally } from './quantities.js';

/**
 * @template Row
 * @typedef {object} Filter
 * @property {HTMLInputElement | HTMLSelectElement} control
 * @property {(value: string) => (row: Row) => boolean} test
 */

/**
 * A menu of the keys that the rows have, with their counts. A row may have several.
 * @template Row
 * @param {Row[]} rows
 * @param {{label: string, all: string, keysOf: (row: Row) => string[], names?: Record<string, string>}} menu With
 *   `names`, those are the choices, in that order.
 * @returns {Filter<Row>}
 */
export function menuFilter(rows, { label, all, keysOf, names }) {
  const counts = new Map(tally(rows.flatMap(keysOf)));
  const keys = names ? Object.keys(names) : [...counts.keys()].sort(naturalOrder.compare);
  const choices = keys.map((key) => [key, `${names?.[key] ?? key} (${formatCount(counts.get(key) ?? 0)})`]);
  return { control: dropDown(label, [['', all], ...choices]), test: (key) => (row) => keysOf(row).includes(key) };
}

/**
 * @template Row
 * @param {string} label
 * @param {Filter<Row>['test']} test
 * @returns {Filter<Row>}
 */
export function searchFilter(label, test) {
  return { control: h('input', { type: 'search', 'aria-label': label, placeholder: label }), test };
}

/** @template Row */
export class FilterBar {
  #rows;
  #filters;
  #onChange;
  #count = h('span', { role: 'status' });
  #clear = h('button', { click: () => this.#clearAll() }, 'Clear filters');

  /**
   * @param {Row[]} rows
   * @param {Record<string, Filter<Row>>} filters By their names in the address.
   * @param {(shown: Row[]) => void} onChange
   */
  constructor(rows, filters, onChange) {
    this.#rows = rows;
    this.#filters = filters;
    this.#onChange = onChange;
    const controls = Object.values(filters).map(({ control }) => control);
    this.element = h('div', { class: 'filters', input: () => this.#apply() }, controls);
    this.status = [this.#clear, this.#count];
  }

  /** Shows the rows that the address asks for, now and after Back or Forward. */
  start() {
    this.#readAddress();
    this.#show();
    // A list that is left alone keeps the rows that "Show more" has added.
    onNavigation(() => this.#readAddress() && this.#show());
  }

  /** @param {string} name */
  valueOf(name) {
    return this.#filters[name].control.value;
  }

  /** @param {string} [ignored] The name of a filter to leave out. */
  passing(ignored) {
    const tests = Object.entries(this.#filters).flatMap(([name, { control, test }]) =>
      name !== ignored && control.value ? [test(control.value)] : [],
    );
    return this.#rows.filter((row) => tests.every((test) => test(row)));
  }

  /** @type {(name: string, value: string) => void} Sets one filter, or lifts it if it is so already. */
  toggle(name, value) {
    this.#filters[name].control.value = this.valueOf(name) === value ? '' : value;
    this.#apply();
  }

  /**
   * Sets these filters and lifts the rest, for a figure that counts all rows.
   * @param {Record<string, string>} values
   */
  showOnly(values) {
    for (const [name, { control }] of Object.entries(this.#filters)) control.value = values[name] ?? '';
    this.#apply();
    this.reveal(Object.keys(values)[0]);
  }

  /** @param {string} name The filter to bring into view and focus. */
  reveal(name) {
    this.element.parentElement?.scrollIntoView();
    this.#filters[name].control.focus({ preventScroll: true });
  }

  #clearAll() {
    for (const { control } of Object.values(this.#filters)) control.value = '';
    this.#apply();
    this.#count.closest('section')?.querySelector('select')?.focus({ preventScroll: true });
  }

  /** @returns {boolean} Whether a filter has changed. */
  #readAddress() {
    const fields = addressFields();
    const changed = Object.entries(this.#filters).filter(([name]) => this.valueOf(name) !== (fields.get(name) ?? ''));
    for (const [name, { control }] of changed) {
      control.value = fields.get(name) ?? '';
      // A menu that lacks the value would be blank.
      control.value ||= '';
    }
    return changed.length > 0;
  }

  #apply() {
    changeAddress(
      Object.fromEntries(Object.keys(this.#filters).map((name) => [name, this.valueOf(name) || undefined])),
    );
    this.#show();
  }

  #show() {
    const shown = this.passing();
    const controls = Object.values(this.#filters).map(({ control }) => control);
    for (const control of controls) control.classList.toggle('chosen', control.value !== '');
    this.#clear.hidden = controls.every(({ value }) => !value);
    this.#count.textContent = `${formatCount(shown.length)} of ${formatCount(this.#rows.length)}`;
    this.#onChange(shown);
  }
}
