// Reads and edits generated render code. Nothing here runs it.
import * as acorn from 'acorn';

/** @typedef {any} Node A node of an ESTree. */
/** @typedef {{start: number, end: number, text: string}} CodeEdit */

/** @type {(functionBody: string) => Node} */
export function parseBody(functionBody) {
  return acorn.parse(functionBody, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
}

/** @type {(node: Node) => Node[]} */
export function childrenOf(node) {
  return Object.values(node)
    .flat()
    .filter((child) => typeof child?.type === 'string');
}

/** @type {(root: Node) => Node[]} The node and all inside it, parents first. */
export function nodesIn(root) {
  const nodes = [root];
  for (const node of nodes) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

/** @type {(code: string, edits: CodeEdit[]) => string} The edits may not overlap. */
export function edited(code, edits) {
  let copied = 0;
  const parts = edits
    .toSorted((left, right) => left.start - right.start || left.end - right.end)
    .map(({ start, end, text }) => {
      const before = code.slice(copied, start);
      copied = end;
      return before + text;
    });
  return parts.join('') + code.slice(copied);
}

/** @type {(node: Node) => boolean} */
export function isFunction(node) {
  return /^(Arrow)?Function/.test(node?.type);
}

/** @type {(node: Node) => boolean} Whether it is the component, in either version's linked code. */
export function isInstance(node) {
  return node.type === 'ThisExpression' || node.name === '_vm' || node.name === '_ctx';
}

/** @type {(node: Node) => string | undefined} The name of a member or a property, if it is spelt out. */
export function spelledName({ computed, property, key = property }) {
  if (key?.type === 'Literal') return String(key.value);
  return computed ? undefined : key?.name;
}

/** @type {(object: Node) => Map<string | undefined, Node>} The values of an object literal; empty for anything else. */
export function propertiesOf(object) {
  const properties = object?.type === 'ObjectExpression' ? object.properties : [];
  return new Map(properties.map((/** @type {Node} */ property) => [spelledName(property), property.value]));
}

/** @type {(name?: string) => boolean} */
export function isVue2Helper(name = '') {
  return /^_[bcdefgiklmnopqstuv]$/.test(name);
}

/** @type {(node: Node) => string | undefined} The function of Vue's that it calls, such as `_l` or `_renderList`. */
export function helperOf({ type, callee }) {
  if (type !== 'CallExpression') return undefined;
  if (callee.type === 'Identifier') return callee.name.startsWith('_') ? callee.name : undefined;
  const name = callee.type === 'MemberExpression' && isInstance(callee.object) ? spelledName(callee) : undefined;
  return isVue2Helper(name) ? name : undefined;
}
