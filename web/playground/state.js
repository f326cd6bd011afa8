// All that the page shows follows from this state, which is kept after the `#` of the address.
import { parsePremise } from './assumptions.js';
import welcome from './welcome.html';

/**
 * @typedef {object} State
 * @property {string} template
 * @property {string} input How the text is read: `auto`, or a key of `inputKinds`.
 * @property {string} library `auto`, `none`, or the package whose tags the text uses.
 * @property {string[]} switched
 * @property {string[]} expected The ids of the errors that a fix for Vue 3 has caused in Vue 2.
 * @property {string} view
 * @property {number} items
 * @property {string[]} assumed Premises; see assumptions.js.
 * @property {string} childRenders `counted`, if the cost includes those that a rewrite can spare.
 * @property {string} data The Run view's JSON; empty while it is made up.
 * @property {string} changes What an update changes there; see run/experiment.js.
 * @property {string} lesson
 * @property {string} v2Stage
 * @property {string} v3Stage
 */

export const mostItems = 1_000_000;

/** @type {State} */
export const initialState = {
  template: welcome,
  input: 'auto',
  library: 'auto',
  switched: [],
  expected: [],
  view: 'hoisting',
  items: 3,
  assumed: [],
  childRenders: '',
  data: '',
  changes: '',
  lesson: '',
  v2Stage: 'markStaticRoots',
  v3Stage: 'parse',
};

/** @param {string} text Any spelling of a whole number within the limit, such as `1e3`. */
export function itemCountOf(text) {
  const count = Number(text);
  return text.trim() && Number.isInteger(count) && count >= 0 && count <= mostItems ? count : undefined;
}

/** @param {string[]} items Code can hold commas. */
function joinList(items) {
  return items.map((item) => item.replace(/[%,]/g, encodeURIComponent)).join();
}

/** @param {string} text */
function splitList(text) {
  return text.split(',').flatMap((item) => item.replace(/%25|%2C/g, decodeURIComponent) || []);
}

/**
 * What has its default stays out of the address.
 * @param {State} state
 * @returns {Record<string, string | undefined>}
 */
export function toFields(state) {
  const fieldOf = (/** @type {[string, unknown]} */ [name, value]) => {
    const isDefault = String(value) === String(initialState[/** @type {keyof State} */ (name)]);
    return [name, isDefault ? undefined : Array.isArray(value) ? joinList(value) : String(value)];
  };
  return Object.fromEntries(Object.entries(state).map(fieldOf));
}

/**
 * Whatever is missing or unusable takes its default.
 * @param {Record<string, string | undefined>} fields
 * @returns {State}
 */
export function fromFields(fields) {
  const read = (/** @type {string} */ name) => fields[name] ?? String(initialState[/** @type {keyof State} */ (name)]);
  const entries = Object.entries(initialState).map(([name, value]) => [
    name,
    Array.isArray(value) ? splitList(read(name)) : read(name),
  ]);
  return {
    ...Object.fromEntries(entries),
    template: asEditorText(read('template')),
    items: itemCountOf(read('items')) ?? initialState.items,
    assumed: splitList(read('assumed')).filter(parsePremise),
  };
}

/**
 * Offsets must mean the same to the editor, which has one kind of line end, and to the engine, which drops a BOM.
 * @param {string} text
 */
function asEditorText(text) {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
