// All that the page shows follows from this state, which is kept after the `#` of the address.
import welcome from './welcome.html';

/**
 * @typedef {object} State
 * @property {string} template
 * @property {string} input `auto`, `vue` or `html`: how the text is read.
 * @property {string[]} switched
 * @property {string} view
 * @property {number} items
 * @property {string} lesson
 * @property {string} v2Stage
 * @property {string} v3Stage
 */

export const mostItems = 1000;

/** @type {State} */
export const initialState = {
  template: welcome,
  input: 'auto',
  switched: [],
  view: 'hoisting',
  items: 3,
  lesson: '',
  v2Stage: 'markStaticRoots',
  v3Stage: 'parse',
};

/** @param {string} text */
export function itemCountOf(text) {
  return /^\d+$/.test(text) ? Math.min(Number(text), mostItems) : initialState.items;
}

/** @param {State} state */
export function toFragment(state) {
  const changed = Object.entries(state).filter(
    ([name, value]) => String(value) !== String(initialState[/** @type {keyof State} */ (name)]),
  );
  return `#${new URLSearchParams(changed.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Whatever is missing or unusable takes its default.
 * @param {string} fragment
 * @returns {State}
 */
export function fromFragment(fragment) {
  const given = new URLSearchParams(fragment.slice(1));
  const read = (/** @type {keyof State} */ name) => given.get(name) ?? String(initialState[name]);
  return {
    template: asEditorText(read('template')),
    input: read('input'),
    switched: read('switched').split(',').filter(Boolean),
    view: read('view'),
    items: itemCountOf(read('items')),
    lesson: read('lesson'),
    v2Stage: read('v2Stage'),
    v3Stage: read('v3Stage'),
  };
}

/**
 * Offsets must mean the same to the editor, which has one kind of line end, and to the engine, which drops a BOM.
 * @param {string} text
 */
function asEditorText(text) {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
