// Figures of one template, and its address within the report.
import { sum } from '../ui/quantities.js';

/** @import { Cost } from '../ui/records.js' */
/** @import { Figures, TemplateEntry } from './report.js' */

/** @param {Figures} figures */
export function compileTime(figures) {
  return sum(Object.values(figures.phases));
}

/** @param {Cost} cost */
export function renderWork({ created, patched }) {
  return created + patched;
}

/** @param {TemplateEntry} entry */
export function errorCount(entry) {
  return entry.v2.errors.length + entry.v3.errors.length;
}

/** @param {{file: string}} entry */
export function addressOf({ file }) {
  return `#${new URLSearchParams({ file })}`;
}

export function addressedFile() {
  return new URLSearchParams(location.hash.slice(1)).get('file');
}
