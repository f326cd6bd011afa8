import { h, paged } from '../ui/dom.js';
import { pointsAt, rangeOf } from '../ui/pointer.js';

/** @typedef {Record<string, any>} Branch An object or array of the tree. */

// The path from the root to the nodes of the first levels starts open.
const openedKeys = /^(?:ast|children|\d+)$/;
const openedDepth = 3;

/** @param {Branch} node Vue 3 gives a node a `loc`, and Vue 2 two offsets. */
function rangeOfNode({ loc, start, end }) {
  if (loc?.start) return rangeOf(loc);
  return typeof start === 'number' && typeof end === 'number' ? { from: start, to: end } : undefined;
}

/** @param {Branch} node */
function previewOf(node) {
  if (Array.isArray(node)) return `[${node.length}]`;
  if (typeof node.tag === 'string') return `<${node.tag}>`;
  const name = [node.rawName, node.name, node.text, node.content, node.content?.content, node.exp].find(
    (each) => typeof each === 'string',
  );
  return name === undefined ? '{…}' : JSON.stringify(name);
}

/** @type {(key: string, value: any, depth: number) => HTMLElement} */
function entryOf(key, value, depth) {
  const name = h('span', { class: 'type' }, key);
  if (value === null || typeof value !== 'object' || Object.keys(value).length === 0) {
    return h('li', { class: 'leaf' }, name, h('span', { class: 'value' }, JSON.stringify(value)));
  }
  const range = rangeOfNode(value);
  const summary = h('summary', range && pointsAt(range), name, h('span', { class: 'label' }, previewOf(value)));
  const details = h('details', { toggle: addMembers }, summary);

  // Members are made when first shown, since a tree has thousands.
  function addMembers() {
    if (details.childElementCount > 1) return;
    const list = h('ul');
    details.append(
      list,
      paged(list, Object.entries(value), ([member, inner]) => entryOf(member, inner, depth + 1)),
    );
  }
  details.open = depth <= openedDepth && openedKeys.test(key) && (depth < openedDepth || Array.isArray(value));
  if (details.open) addMembers();
  return h('li', {}, details);
}

/** @param {Branch | null} ast A tree from `vtc ast`, with its version's own field names. */
export function astView(ast) {
  return h('ul', { class: 'ast' }, entryOf('ast', ast, 0));
}
