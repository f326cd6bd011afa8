// Picks values under which a template's conditions come out as wanted. Where two disagree, the first wins.
import { helperOf, spelledName } from './syntax.js';

/** @import { Node } from './syntax.js' */
/** @import { Usage } from './usage.js' */
/** @import { UsageReader } from './usage-reader.js' */

/** @typedef {null | boolean | number | string} Primitive */

/** @type {Record<string, Primitive>} By the result of `typeof`. */
const examplesOfTypes = { string: 'text', number: 1, boolean: true };

/** @type {(node: Node) => Primitive | undefined} */
function literalOf(node) {
  if (node.name === 'undefined') return null;
  if (node.operator === '-' && typeof node.argument?.value === 'number') return -node.argument.value;
  return node.type === 'Literal' && !node.regex && !node.bigint ? node.value : undefined;
}

/** @type {(usage: Usage | undefined, value: Primitive) => boolean} Whether it now has that value. */
function pin(usage, value) {
  if (!usage || ![typeof value === 'string' ? 'text' : typeof value, 'any'].includes(usage.kind())) return false;
  usage.pinned ??= { value };
  return usage.pinned.value === value;
}

/** @type {(usage: Usage, truth: boolean) => boolean} */
function pinTruth(usage, truth) {
  if (usage.pinned) return Boolean(usage.pinned.value) === truth;
  // Made-up values are truthy. The hint keeps a later condition from undoing that.
  if (truth) return (usage.hints.add('truthy'), true);
  const empty = usage.kind() === 'number' ? 0 : usage.kind() === 'text' || usage.hints.has('shown') ? '' : false;
  return !usage.hints.has('truthy') && pin(usage, empty);
}

/**
 * @param {UsageReader} reader
 * @param {boolean} outcome What every `v-if` should come to.
 */
export function settleConditions({ conditions, selections, found }, outcome) {
  /** @type {(node: Node) => Usage | undefined} */
  const usageOf = (node) => (/Binary|Template/.test(node.type) ? undefined : found.get(node)?.[0]);

  /** @type {(subject: Node, other: Node, equal: boolean) => boolean} */
  function wantEquality(subject, other, equal) {
    const [usage, value] = [usageOf(subject), literalOf(other)];
    if (subject.operator === 'typeof') {
      if (value === 'function' && equal) return Boolean(usageOf(subject.argument)?.call());
      const example = examplesOfTypes[String(value)];
      return !equal || example === undefined || pin(usageOf(subject.argument), example);
    }
    if (!equal)
      return value === null ? Boolean(usage && pinTruth(usage, true)) : usage?.pinned?.value !== value || !usage;
    if (value !== undefined) return !(usage?.hints.has('truthy') && !value) && pin(usage, value);
    // Against a loop's index, which is no value of the data, the first row matches.
    const counterpart = usageOf(other);
    const shared = usage?.pinned?.value ?? counterpart?.pinned?.value ?? (usage && counterpart ? 1 : 0);
    return [usage, counterpart].every((each) => !each || pin(each, shared));
  }

  /** @type {(greater: Node, lesser: Node) => boolean} */
  function wantOrder(greater, lesser) {
    const [high, low] = [greater, lesser].map((node) => literalOf(node) ?? usageOf(node)?.pinned?.value);
    if (typeof high === 'number' && typeof low === 'number') return high > low;
    if (typeof high === 'number') return pin(usageOf(lesser), high - 1);
    if (typeof low !== 'number') pin(usageOf(lesser), 1);
    return pin(usageOf(greater), (typeof low === 'number' ? low : 1) + 1);
  }

  /** @type {(node: Node, truth: boolean) => boolean} Whether it is known to come out so. */
  function want(node, truth) {
    const { type, operator, left, right } = node;
    if (operator === '!') return want(node.argument, !truth);
    if (type === 'LogicalExpression') {
      const needsBoth = (operator === '&&') === truth;
      return needsBoth
        ? [want(left, truth), want(right, truth)].every(Boolean)
        : want(left, truth) || want(right, truth);
    }
    if (type === 'BinaryExpression' && /^[!=]==?$/.test(operator)) {
      const [subject, other] = literalOf(left) === undefined ? [left, right] : [right, left];
      return wantEquality(subject, other, operator.startsWith('=') === truth);
    }
    if (type === 'BinaryExpression' && /^[<>]=?$/.test(operator)) {
      return operator.startsWith('>') === truth ? wantOrder(left, right) : wantOrder(right, left);
    }
    const method = type === 'CallExpression' && !helperOf(node) ? spelledName(node.callee) : undefined;
    if (truth && method === 'isArray') return Boolean(usageOf(node.arguments[0] ?? node)?.hints.add('list'));
    if (truth && method === 'includes' && node.callee.object.elements?.[0] && node.arguments[0]) {
      return wantEquality(node.arguments[0], node.callee.object.elements[0], true);
    }
    const usage = usageOf(node);
    return usage !== undefined && pinTruth(usage, truth);
  }

  for (const condition of conditions) want(condition, outcome);
  for (const selection of selections) want(selection, true);
}
