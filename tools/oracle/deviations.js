// The differences from the official compilers that vtc keeps on purpose. docs/conformance.md gives the reasons.
import { babelParse } from '@vue/compiler-sfc';

/**
 * @typedef {object} Evidence
 * @property {string} source
 * @property {import('./option-sets.js').OptionSet} set
 * @property {import('./official.js').Outcome} official
 * @property {import('./compare.js').Difference[]} differences
 */

/**
 * Whether a Babel node is built from literals and operators alone, with no object coerced to a primitive.
 * @param {any} node
 * @returns {boolean}
 */
function isFoldablePrimitive(node) {
  switch (node.type) {
    case 'NumericLiteral':
    case 'BooleanLiteral':
    case 'NullLiteral':
      return true;
    case 'StringLiteral':
      return !/\p{Surrogate}/u.test(node.value);
    case 'TemplateLiteral':
      return node.expressions.every(isFoldablePrimitive);
    case 'UnaryExpression':
      return node.operator !== 'delete' && isFoldablePrimitive(node.argument);
    case 'BinaryExpression':
    case 'LogicalExpression':
      return [node.left, node.right].every(isFoldablePrimitive);
    case 'ConditionalExpression':
      return [node.test, node.consequent, node.alternate].every(isFoldablePrimitive);
    default:
      return false;
  }
}

/**
 * @param {any} node
 * @returns {boolean}
 */
function isFoldable(node) {
  if (node?.type === 'ArrayExpression') return node.elements.every(isFoldable);
  if (node?.type !== 'ObjectExpression') return Boolean(node) && isFoldablePrimitive(node);
  return node.properties.every(
    (/** @type {any} */ property) =>
      property.type === 'ObjectProperty' &&
      !property.computed &&
      !['__proto__', 'toString'].includes(property.key.name ?? property.key.value) &&
      isFoldable(property.value),
  );
}

/** @param {string} expression */
function needsExecution(expression) {
  const { body } = babelParse(expression).program;
  return body.length !== 1 || body[0].type !== 'ExpressionStatement' || !isFoldable(body[0].expression);
}

/**
 * @param {string} text
 * @param {number} [offset]
 */
function splitsCharacter(text, offset = 0) {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}

/** @type {Record<string, (evidence: Evidence) => boolean>} */
const deviations = {
  'official-throws': ({ official, differences }) =>
    official.status === 'thrown' && differences.every(({ aspect }) => aspect === 'status'),
  'executed-constant': ({ official, differences }) =>
    official.status === 'compiled' &&
    differences.every(({ aspect }) => aspect === 'code' || aspect === 'tree') &&
    official.executed.some(needsExecution),
  'approximate-power': ({ official, differences }) =>
    official.status === 'compiled' &&
    differences.every(({ aspect }) => aspect === 'code' || aspect === 'tree') &&
    official.executed.some((code) => code.includes('**')),
  // Vue measures `</1>`, an unclosed comment and an unfinished tag as if they were whole, even past the template's ends.
  'range-outside-text': ({ source, differences }) =>
    differences.every(({ aspect }) => aspect === 'map') && /<\/\s*[^a-z>\s]|<!--(?!.*-->)|<[a-z/][^>]*$/is.test(source),
  'split-character': ({ source, official, differences }) =>
    official.status === 'compiled' &&
    differences.every(({ aspect }) =>
      aspect === 'errors positions'
        ? official.errors
            .flatMap(({ start, end }) => [start, end])
            .some((at) => splitsCharacter(official.cut.template ?? source, at))
        : (aspect in official.code || aspect === 'tree') &&
          Object.values(official.code).some((code) => /\p{Surrogate}/u.test(String(code))),
    ),
  // Vue places an element's end before it has counted the line feeds in the end tag, but for one right after the name.
  'uncounted-line-end': ({ source, differences }) =>
    differences.every(({ aspect }) => aspect === 'map') && /<\/\s*[^\s>]+\s[^>]*\n[^>]*>/.test(source),
};

/**
 * The name of the deviation that accounts for these differences, if one does.
 * @param {Evidence} evidence
 */
export function recogniseDeviation(evidence) {
  return Object.keys(deviations).find((name) => deviations[name](evidence));
}
