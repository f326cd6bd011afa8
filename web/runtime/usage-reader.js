// Finds what linked render code does with its data, by reading it.
import {
  childrenOf,
  helperOf,
  isFunction,
  isInstance,
  isVue2Helper,
  nodesIn,
  propertiesOf,
  spelledName,
} from './syntax.js';
import { Usage } from './usage.js';

/** @import { Node } from './syntax.js' */
/** @import { Hint } from './usage.js' */
/** @typedef {Record<string, Usage[]>} Scope What each local name may stand for. Outer scopes are its prototypes. */

/** The member of the data that stubs pass to their slots. */
export const slotPropsName = 'slotProps';

/** @type {Record<string, (Hint | undefined)[]>} What a function does with each argument. */
const argumentHints = {
  _s: ['shown'],
  _toDisplayString: ['shown'],
  _b: [undefined, undefined, 'object'],
  _g: [undefined, 'object'],
  _t: ['steady', undefined, undefined, 'object'],
  _renderSlot: [undefined, 'steady', 'object'],
  _c: ['component'],
  _resolveDynamicComponent: ['component'],
  _mergeProps: Array(8).fill('object'),
  _guardReactiveProps: ['object'],
  _toHandlers: ['object'],
  _normalizeStyle: ['style'],
  Array: ['number'],
  Date: ['number'],
  Number: ['number'],
  parseInt: ['number'],
  parseFloat: ['number'],
  'JSON.parse': ['number'],
  'Object.keys': ['list'],
};

/** @type {Record<string, Hint>} By the name of a property of a vnode's data. */
const propertyHints = { key: 'key', style: 'style', slot: 'steady' };

const keepsItems = new Set('filter slice concat sort reverse toSorted toReversed flat'.split(' '));
const givesAnItem = new Set('find findLast at'.split(' '));
const visitsItems = new Set(
  'filter find findLast findIndex map flatMap some every forEach sort toSorted reduce'.split(' '),
);

/** @type {(usages: Usage[], hint?: Hint) => Usage[]} */
function hinted(usages, hint) {
  for (const usage of hint ? usages : []) {
    usage.hints.add(/** @type {Hint} */ (hint));
    // Both `:style` and `v-bind` take a list of what they take.
    if (hint === 'style' || hint === 'object') hinted(usage.elements ?? [], hint);
  }
  return usages;
}

/** @type {(parts: Partial<Usage>) => Usage[]} A value that the template builds from others. */
const built = (parts) => [Object.assign(new Usage(), parts)];
/** @type {(lists: Usage[]) => Usage[]} */
const itemsOf = (lists) => hinted(lists, 'list').flatMap((list) => list.elements ?? list.anyItem());

/** @type {(node: Node) => boolean} Whether it is what a `v-if` guards, as against a branch of the template's own `?:`. */
function rendersNodes(node) {
  if (node.type === 'SequenceExpression') return rendersNodes(node.expressions.at(-1));
  if (node.type === 'ArrayExpression')
    return node.elements.some((/** @type {Node} */ each) => each && rendersNodes(each));
  if (node.type === 'ConditionalExpression') return rendersNodes(node.consequent);
  return isFunction(propertiesOf(node).get('fn')) || /^_([celmotuv]$|create|render|with)/.test(helperOf(node) ?? '');
}

export class UsageReader {
  root = new Usage();
  /** @type {Node[]} Those of `v-if` and `v-else-if`, outer ones first. */
  conditions = [];
  /** @type {Node[]} What the callbacks of `filter` and `find` return. */
  selections = [];
  /** @type {Map<Node, Usage[]>} The values of the data that each expression may stand for. */
  found = new Map();

  /** @type {(node: Node, scope?: Scope) => Usage[]} */
  read(node, scope = Object.create(null)) {
    const usages = node ? this.#readNew(node, scope) : [];
    this.found.set(node, usages);
    return usages;
  }

  /** @type {(node: Node, scope: Scope) => Usage[]} */
  #readNew(node, scope) {
    if (isInstance(node)) return [this.root];
    if (isFunction(node)) return (this.#readFunction(node, [], scope), []);
    switch (node.type) {
      case 'Identifier':
        return scope[node.name] ?? [];
      case 'ChainExpression':
        return this.read(node.expression, scope);
      case 'MemberExpression':
        return this.#readMember(node, scope);
      case 'CallExpression':
      case 'NewExpression':
        return this.#readCall(node, scope);
      case 'ConditionalExpression':
        if (rendersNodes(node.consequent) || rendersNodes(node.alternate)) this.conditions.push(node.test);
        hinted(this.read(node.test, scope), 'tested');
        return this.#readAll([node.consequent, node.alternate], scope);
      case 'LogicalExpression': {
        const left = hinted(this.read(node.left, scope), 'tested');
        return [...(node.operator === '&&' ? [] : left), ...this.read(node.right, scope)];
      }
      case 'BinaryExpression':
        return this.#readBinary(node, scope);
      case 'UnaryExpression':
      case 'UpdateExpression':
        hinted(this.read(node.argument, scope), /[-+~]/.test(node.operator) ? 'number' : 'tested');
        return [];
      case 'TemplateLiteral':
        return this.#readAll(node.expressions, scope);
      case 'ObjectExpression':
        for (const property of node.properties) this.#readProperty(property, scope);
        return [];
      case 'SpreadElement':
        return itemsOf(this.read(node.argument, scope));
      case 'ArrayExpression':
        return built({ elements: this.#readAll(node.elements, scope) });
      case 'VariableDeclarator':
        this.#bind(node.id, this.read(node.init, scope), scope);
        return [];
      default:
        this.#readAll(childrenOf(node), scope);
        return [];
    }
  }

  /** @type {(nodes: Node[], scope: Scope) => Usage[]} */
  #readAll(nodes, scope) {
    return nodes.flatMap((node) => this.read(node, scope));
  }

  /** @type {(node: Node, scope: Scope) => Usage[]} */
  #readMember(node, scope) {
    const name = spelledName(node);
    // What is still hidden after linking is Vue's own.
    if (isInstance(node.object) && (isVue2Helper(name) || /^[$_]/.test(name ?? ''))) return [];
    const owners = this.read(node.object, scope);
    if (name !== undefined && !/^\d+$/.test(name)) return owners.map((owner) => owner.member(name));
    if (name === undefined) hinted(this.read(node.property, scope), 'index');
    return owners.flatMap((owner) => owner.members.get(name ?? '') ?? owner.elements ?? owner.anyItem());
  }

  /** @type {(node: Node, scope: Scope) => Usage[]} */
  #readBinary({ operator, left, right }, scope) {
    const operands = this.#readAll([left, right], scope);
    if (operator === '+')
      return hinted(operands, typeof (left.value ?? right.value) === 'number' ? 'number' : undefined);
    if (/^[-*/%]/.test(operator)) return hinted(operands, 'number');
    if (operator === '|') {
      // Vue 3 reads a filter as this operator. With a number and 0 it shows what Vue 2 shows.
      for (const filter of this.found.get(right) ?? []) filter.pinned ??= { value: 0 };
      return hinted(this.found.get(left) ?? [], 'number');
    }
    if (operator === 'in') hinted(this.found.get(right) ?? [], 'object');
    if (/^[<>]/.test(operator)) hinted(operands, 'number');
    hinted(operands, 'steady');
    return [];
  }

  /** @type {(property: Node, scope: Scope) => void} */
  #readProperty(property, scope) {
    if (property.type === 'SpreadElement') return void hinted(this.read(property.argument, scope), 'object');
    if (property.computed) hinted(this.read(property.key, scope), 'steady');
    const name = spelledName(property) ?? '';
    if (name === 'fn' && isFunction(property.value)) return void this.#readSlot(property.value, scope);
    const values = hinted(
      this.read(property.value, scope),
      Object.hasOwn(propertyHints, name) ? propertyHints[name] : undefined,
    );
    // A listener that is only named.
    const isListeners = name === 'on' || name === 'nativeOn';
    for (const value of isListeners ? propertiesOf(property.value).values() : []) {
      for (const listener of this.found.get(value) ?? []) listener.call();
    }
    if (/^on[A-Z]/.test(name)) for (const listener of values) listener.call();
  }

  /** @type {(slot: Node, scope: Scope) => Usage[]} */
  #readSlot(slot, scope) {
    const props = slot.params.length > 0 ? hinted([this.root.member(slotPropsName)], 'object') : [];
    return this.#readFunction(slot, [props], scope);
  }

  /** @type {(node: Node, scope: Scope) => Usage[]} */
  #readCall(node, scope) {
    const { callee, arguments: given } = node;
    const helper = helperOf(node);
    if (helper === '_l' || helper === '_renderList') {
      return (this.#readFunction(given[1], [itemsOf(this.read(given[0], scope))], scope), []);
    }
    if (helper === '_withCtx') return (this.#readSlot(given[0], scope), []);
    if (helperOf(callee) === '_f') return given.map((/** @type {Node} */ each) => this.read(each, scope))[0];

    const method = callee.type === 'MemberExpression' ? (spelledName(callee) ?? '') : '';
    const callees = this.read(callee, scope);
    const results = callees.map((usage) => usage.call());
    const owners = method && !isInstance(callee.object) ? (this.found.get(callee.object) ?? []) : [];
    if (visitsItems.has(method) && isFunction(given[0])) return this.#readVisit(method, owners, given, scope);

    const name = helper ?? (method ? `${callee.object.name}.${method}` : callee.name);
    const hints = Object.hasOwn(argumentHints, name) ? argumentHints[name] : [];
    /** @type {Usage[][]} */
    const values = given.map((/** @type {Node} */ each, /** @type {number} */ index) =>
      hinted(this.read(each, scope), name?.startsWith('Math.') ? 'number' : hints[index]),
    );
    const [first = []] = values;
    // These throw on any other value.
    if (helper && /^(meter|progress)$/.test(given[0]?.value)) {
      for (const inner of nodesIn(given[1] ?? given[0])) {
        if (/^(value|min|max|low|high|optimum)$/.test(inner.key && spelledName(inner)))
          hinted(this.found.get(inner.value) ?? [], 'number');
      }
    }
    if (name === 'Object.values' || name === 'Array.from') return hinted(first, 'list');
    if (name === 'Object.entries') {
      return built({ elements: itemsOf(first).flatMap((item) => built({ members: new Map([['1', item]]) })) });
    }
    if (name === 'String' || name?.startsWith('Math.')) return values.flat();
    if (givesAnItem.has(method)) return itemsOf(owners);
    return keepsItems.has(method) && owners.length > 0 ? owners : results;
  }

  /** @type {(method: string, lists: Usage[], given: Node[], scope: Scope) => Usage[]} A call such as `list.map(f)`. */
  #readVisit(method, lists, [callback, ...rest], scope) {
    const items = itemsOf(lists);
    const parameters = method === 'reduce' ? [[], items] : /sort/i.test(method) ? [items, items] : [items];
    const returned = this.#readFunction(callback, parameters, scope);
    this.#readAll(rest, scope);
    if (/^(filter|find)/.test(method)) this.selections.push(callback.body);
    if (method === 'map') return built({ elements: returned });
    return keepsItems.has(method) ? lists : givesAnItem.has(method) ? items : returned;
  }

  /** @type {(node: Node, given: Usage[][], outer: Scope) => Usage[]} */
  #readFunction({ params, body }, given, outer) {
    const scope = Object.create(outer);
    for (const [index, parameter] of params.entries()) this.#bind(parameter, given[index] ?? [], scope);
    return this.read(body, scope);
  }

  /** @type {(pattern: Node, usages: Usage[], scope: Scope) => void} */
  #bind(pattern, usages, scope) {
    /** @type {(name: string) => Usage[]} */
    const inside = (name) => usages.map((usage) => usage.member(name));
    if (pattern.type === 'Identifier') scope[pattern.name] = usages;
    if (pattern.type === 'AssignmentPattern') this.#bind(pattern.left, usages, scope);
    if (pattern.type === 'RestElement') this.#bind(pattern.argument, usages, scope);
    for (const property of pattern.type === 'ObjectPattern' ? pattern.properties : []) {
      const name = spelledName(property);
      this.#bind(property.value ?? property, name === undefined ? usages : inside(name), scope);
    }
    for (const [index, element] of pattern.type === 'ArrayPattern' ? pattern.elements.entries() : []) {
      const items = usages.map((usage) => usage.members.get(String(index)) ?? usage.anyItem());
      if (element) this.#bind(element, items, scope);
    }
  }
}
