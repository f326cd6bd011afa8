// Figures of one template.
import { sum } from '../ui/quantities.js';
import { versions } from '../ui/versions.js';

/** @import { ByVersion, Cost } from '../ui/records.js' */
/** @import { Figures, TemplateEntry, TemplateRecord } from './report.js' */

/** @param {Figures} figures */
export function compileTime(figures) {
  return sum(Object.values(figures.phases));
}

/** @param {Cost} cost */
export function renderWork({ created, patched }) {
  return created + patched;
}

/** @param {ByVersion<Figures>} figures Vue 3's time over Vue 2's, unless one was too short for the clock. */
export function timeRatio({ v2, v3 }) {
  return compileTime(v2) > 0 && compileTime(v3) > 0 ? compileTime(v3) / compileTime(v2) : undefined;
}

/** @param {TemplateEntry} entry */
export function rejectingVersions(entry) {
  return versions.filter((version) => entry[version].errorCount > 0);
}

/** @param {TemplateEntry} entry Who rejects it: `v2`, `v3`, `both` or `none`. */
export function verdictOfCompilers(entry) {
  const [first = 'none', second] = rejectingVersions(entry);
  return second ? 'both' : first;
}

/** @param {TemplateEntry} entry Vue 2's work less Vue 3's, if both compile it and neither count has overflowed. */
export function savedWork(entry) {
  const isKnown = versions.every((version) => entry[version].errorCount === 0 && !entry[version].cost.overflowed);
  return isKnown ? renderWork(entry.v2.cost) - renderWork(entry.v3.cost) : undefined;
}

/** @type {(entry: TemplateEntry) => Promise<TemplateRecord>} */
export function unpack({ packed }) {
  const bytes = Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'))).json();
}
