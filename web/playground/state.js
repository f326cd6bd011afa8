// All that the page shows follows from this state, which is kept after the `#` of the address.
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
  lesson: '',
  v2Stage: 'markStaticRoots',
  v3Stage: 'parse',
};

/** @param {string} text Any spelling of a whole number within the limit, such as `1e3`. */
export function itemCountOf(text) {
  const count = Number(text);
  return text.trim() && Number.isInteger(count) && count >= 0 && count <= mostItems ? count : undefined;
}

/**
 * What has its default stays out of the address.
 * @param {State} state
 * @returns {Record<string, string | undefined>}
 */
export function toFields(state) {
  const fieldOf = (/** @type {[string, unknown]} */ [name, value]) => {
    const isDefault = String(value) === String(initialState[/** @type {keyof State} */ (name)]);
    return [name, isDefault ? undefined : String(value)];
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
    Array.isArray(value) ? read(name).split(',').filter(Boolean) : read(name),
  ]);
  return {
    ...Object.fromEntries(entries),
    template: asEditorText(read('template')),
    items: itemCountOf(read('items')) ?? initialState.items,
  };
}

/**
 * Offsets must mean the same to the editor, which has one kind of line end, and to the engine, which drops a BOM.
 * @param {string} text
 */
function asEditorText(text) {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
