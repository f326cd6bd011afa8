// Turns a compiler's output into the code that a production build would ship, bound to the made-up data.
import { childrenOf, edited, helperOf, isFunction, isInstance, isVue2Helper, nodesIn } from './syntax.js';
import { parseBody, spelledName } from './syntax.js';

/** @import { CodeEdit, Node } from './syntax.js' */

const builtInNames = new Set(
  `arguments undefined NaN Infinity Array BigInt Boolean Date Intl JSON Map Math Number Object RegExp Set String
   isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent encodeURI encodeURIComponent`.split(/\s+/),
);
const instanceMethods = new Set(['_self', '$emit', '$forceUpdate', '$nextTick', '$set', '$delete']);

/**
 * Vue does not look in the data for names such as `$t` and `$route`, so these get a prefix, in the code and the data.
 * @param {string} name
 */
export function nameInState(name) {
  return /^[$_]/.test(name) ? `vm${name}` : name;
}

/** @param {string} name */
export function nameInTemplate(name) {
  return name.replace(/^vm(?=[$_])/, '');
}

/** @type {(pattern: Node) => string[]} */
function namesBoundBy(pattern) {
  if (pattern.type === 'Identifier') return [pattern.name];
  const inner = pattern.left ?? pattern.value;
  return (inner ? [inner] : childrenOf(pattern)).flatMap(namesBoundBy);
}

/** @type {(node: Node) => string[]} Those in a function's blocks count as its own. */
function namesDeclaredIn(node) {
  if (node.type === 'FunctionDeclaration') return [node.id.name];
  if (isFunction(node)) return [];
  const pattern = node.type === 'VariableDeclarator' ? node.id : node.param;
  return [...(pattern ? namesBoundBy(pattern) : []), ...childrenOf(node).flatMap(namesDeclaredIn)];
}

/**
 * Vue 2's compiler wraps its code in `with(this)`, which no engine optimises, so every build removes it.
 * @param {string} code
 */
function withoutWith(code) {
  /** @type {CodeEdit[]} */
  const edits = [];
  /** @type {(at: number, text: string) => void} */
  const insert = (at, text) => void edits.push({ start: at, end: at, text });

  /** @type {(node: Node, isLocal: (name: string) => boolean) => void} */
  function visit(node, isLocal) {
    if (node.type === 'Identifier') return isLocal(node.name) ? undefined : insert(node.start, '_vm.');
    let children = childrenOf(node);
    let isLocalInside = isLocal;
    if (node.type === 'WithStatement') {
      edits.push({ start: node.start, end: node.body.start, text: '' });
      children = [node.body];
    } else if (isFunction(node)) {
      const parameters = [...node.params, ...(node.id ? [node.id] : [])].flatMap(namesBoundBy);
      const own = new Set([...parameters, ...namesDeclaredIn(node.body)]);
      isLocalInside = (name) => own.has(name) || isLocal(name);
    } else if (node.shorthand) {
      insert(node.start, `${node.key.name}:`);
      children = [node.value];
    } else if (!node.computed) {
      children = children.filter((child) => child !== node.key && child !== node.property && child !== node.label);
    }
    for (const child of children) visit(child, isLocalInside);
  }
  visit(parseBody(code), (name) => name === '_c' || builtInNames.has(name));
  return `var _vm=this,_c=_vm._self._c;${edited(code, edits)}`;
}

/** @param {string} code */
function withStateNames(code) {
  const nodes = nodesIn(parseBody(code));
  const ownSlots = new Set(nodes.filter((node) => helperOf(node) === '_renderSlot').map((call) => call.arguments[0]));
  const edits = nodes.flatMap((node) => {
    // A bundler would have dealt with it.
    if (node.callee?.name === 'require') return [{ start: node.callee.start, end: node.callee.start, text: '_ctx.' }];
    if (node.type !== 'MemberExpression' || node.computed || !isInstance(node.object) || ownSlots.has(node)) return [];
    const { name, start, end } = node.property;
    return isVue2Helper(name) || instanceMethods.has(name) ? [] : [{ start, end, text: nameInState(name) }];
  });
  return edited(code, edits);
}

/** @param {import('./runtime.js').Vue2Code} code */
export function linkVue2({ render, staticRenderFns }) {
  return [render, ...staticRenderFns].map((code) => withStateNames(withoutWith(code)));
}

/** @param {string} code */
export function linkVue3(code) {
  return [withStateNames(code)];
}

/** @type {Record<string, {plain: string, keptArguments: number}>} */
const unflaggedCalls = {
  _createElementBlock: { plain: 'createElementVNode', keptArguments: 3 },
  _createElementVNode: { plain: 'createElementVNode', keptArguments: 3 },
  _createBlock: { plain: 'createVNode', keptArguments: 3 },
  _createVNode: { plain: 'createVNode', keptArguments: 3 },
  _createTextVNode: { plain: 'createTextVNode', keptArguments: 1 },
  _createCommentVNode: { plain: 'createCommentVNode', keptArguments: 1 },
};

/**
 * Vue 3's code as if written by hand: no block, patch flag or slot flag, so that the runtime compares everything.
 * The compiler has no option for that.
 * @param {string} code
 */
export function withoutBlocks(code) {
  /** @type {CodeEdit[]} */
  const edits = [];
  for (const node of nodesIn(parseBody(code))) {
    const call = unflaggedCalls[helperOf(node) ?? ''];
    if (call) {
      edits.push({ start: node.callee.start, end: node.callee.end, text: `_plain_${call.plain}` });
      const [firstFlag, flagsEnd] = [node.arguments[call.keptArguments], node.end - 1];
      if (firstFlag) edits.push({ start: firstFlag.start, end: flagsEnd, text: '' });
      const children = node.arguments[2];
      const slots = children && helperOf(children) === '_createSlots' ? children.arguments[0] : children;
      const slotFlag = slots?.properties?.find((/** @type {Node} */ each) => spelledName(each) === '_');
      if (slotFlag) edits.push({ start: slotFlag.start, end: slotFlag.end, text: '' });
    } else if (helperOf(node) === '_openBlock') {
      edits.push({ start: node.start, end: node.end, text: '0' });
    }
  }
  const names = new Set(Object.values(unflaggedCalls).map(({ plain }) => `${plain}: _plain_${plain}`));
  return `const { ${[...names].join(', ')} } = Vue\n${edited(code, edits)}`;
}
