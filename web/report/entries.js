// Figures of one template, and its address within the report.
import { sum } from '../ui/quantities.js';

/** @import { Cost } from '../ui/records.js' */
/** @import { Figures, TemplateEntry, TemplateRecord } from './report.js' */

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
  return entry.v2.errorCount + entry.v3.errorCount;
}

/** @type {(entry: TemplateEntry) => Promise<TemplateRecord>} */
export function unpack({ packed }) {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}

/** @param {{file: string}} entry */
export function addressOf({ file }) {
  return `#${new URLSearchParams({ file })}`;
}

export function addressedFile() {
  return new URLSearchParams(location.hash.slice(1)).get('file');
}
