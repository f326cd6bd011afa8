// The components and directives that generated code asks for, so that stubs can stand in for them.
import { helperOf, nodesIn, propertiesOf } from './syntax.js';

/** @import { Assets } from './runtime.js' */
/** @import { Node } from './syntax.js' */

/** The stub that a made-up value names where the template has `:is`. */
export const anyComponent = 'any-component';

const neverProps = new Set([
  undefined,
  'key',
  'ref',
  'ref_for',
  'ref_key',
  'class',
  'style',
  'is',
  'innerHTML',
  'textContent',
]);

/** @type {(tag: Node) => string[]} */
function possibleTags(tag) {
  if (tag.type === 'ConditionalExpression') return [tag.consequent, tag.alternate].flatMap(possibleTags);
  if (tag.type === 'LogicalExpression') return [tag.left, tag.right].flatMap(possibleTags);
  return [typeof tag.value === 'string' ? tag.value : anyComponent];
}

/** @type {(props: Node) => (string | undefined)[]} Also those inside `mergeProps`. */
function vue3PropNames(props) {
  return props && helperOf(props) ? props.arguments.flatMap(vue3PropNames) : [...propertiesOf(props).keys()];
}

/** @type {(data: Node) => (string | undefined)[]} */
function vue2PropNames(data) {
  if (data && helperOf(data)) return vue2PropNames(data.arguments[0]);
  const members = propertiesOf(data);
  return [...propertiesOf(members.get('attrs')).keys(), members.has('model') ? 'value' : undefined];
}

/** @type {(vue3Body: Node) => Set<string>} */
export function elementsIn(vue3Body) {
  const calls = nodesIn(vue3Body).filter((node) => helperOf(node)?.startsWith('_createElement'));
  return new Set(calls.map((call) => call.arguments[0].value));
}

/**
 * A stub declares what the template passes to it, as the real child would. Vue 2's code does not tell an element from
 * a component, so it lists each tag that is not among `elements`.
 * @param {Node[]} bodies
 * @param {Set<string>} elements
 * @returns {Assets}
 */
export function assetsOf(bodies, elements) {
  const nodes = bodies.flatMap(nodesIn);
  /** @type {Map<string, string[]>} */
  const resolved = new Map();
  for (const { id, init } of nodes) {
    if (init && helperOf(init) === '_resolveComponent') resolved.set(id.name, [init.arguments[0].value]);
  }
  /** @type {(tag: Node) => string[]} */
  const vue3Names = (tag) =>
    helperOf(tag) === '_resolveDynamicComponent' ? possibleTags(tag.arguments[0]) : (resolved.get(tag.name) ?? []);

  /** @type {Map<string, Set<string>>} */
  const passed = new Map();
  /** @type {(tags: string[], names: (string | undefined)[]) => void} */
  function note(tags, names) {
    for (const tag of tags.filter((each) => !elements.has(each))) {
      const known = passed.get(tag) ?? new Set();
      for (const name of names) if (!neverProps.has(name)) known.add(String(name));
      passed.set(tag, known);
    }
  }
  const directives = [];
  for (const node of nodes) {
    const helper = helperOf(node);
    const [first, second] = helper ? node.arguments : [];
    if (helper === '_c') note(possibleTags(first), vue2PropNames(second));
    if (helper === '_createVNode' || helper === '_createBlock') note(vue3Names(first), vue3PropNames(second));
    if (helper === '_resolveDirective') directives.push(first.value);
  }

  const isListener = (/** @type {string} */ name) => /^on[^a-z]/.test(name);
  const camelCase = (/** @type {string} */ name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  const components = [...passed].map(([tag, names]) => {
    const emits = [...names].filter(isListener).map((name) => name[2].toLowerCase() + name.slice(3));
    return [tag, { props: [...names].filter((name) => !isListener(name)).map(camelCase), emits }];
  });
  return { components: Object.fromEntries(components), directives };
}
