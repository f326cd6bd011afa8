// Compares a record of `vtc ast` with an official syntax tree, in the fields that docs/ast.md lists.
import { compile as compileWithVue3, helperNameMap, parse as parseWithVue3 } from '@vue/compiler-dom';
import vue2Compiler from 'vue-template-compiler';
import { compareText, positionAt } from './compare.js';
import { templateOffset } from './cut.js';

/**
 * @typedef {import('./cut.js').Cut} Cut
 * @typedef {import('./compare.js').Position} Position
 */

const words = (/** @type {string} */ text) => text.split(/\s+/);

export const vue2Fields =
  words(`type start end static staticRoot staticInFor tag ns parent attrsList attrsMap rawAttrsMap
  pre once forbidden for alias iterator1 iterator2 if elseif else ifConditions exp block slotName slotTarget
  slotTargetDynamic slotScope scopedSlots plain hasBindings key ref refInFor component inlineTemplate staticClass
  classBinding staticStyle styleBinding attrs dynamicAttrs props events nativeEvents directives name rawName value arg
  isDynamicArg dynamic modifiers text isComment expression tokens @binding children`);
const vue2Maps = words('attrsMap rawAttrsMap scopedSlots events nativeEvents modifiers');
const vue2Verdicts = words('static staticRoot staticInFor');

/** By Vue's `type` number. */
export const vue3Fields = {
  0: words('loc children helpers components directives'),
  1: words('loc tag tagType ns isSelfClosing props children codegenNode'),
  2: words('loc content'),
  3: words('loc content'),
  4: words('loc content isStatic constType'),
  5: words('loc content'),
  6: words('loc name nameLoc value'),
  7: words('loc name rawName arg exp modifiers forParseResult'),
  8: words('children'),
  9: words('loc branches codegenNode'),
  10: words('loc condition isTemplateIf children'),
  11: words('loc source valueAlias keyAlias objectIndexAlias children codegenNode'),
  12: words('loc content codegenNode'),
  13: words('isBlock isComponent disableTracking patchFlag'),
  14: words('callee'),
  19: [],
  20: words('index value'),
};
const commentType = 3;
const loopPartFields = words('source value key index');

/**
 * 1 if the offset lies between the two halves of a character, otherwise 0.
 * @param {string} text
 * @param {number} offset
 */
function splitsPair(text, offset) {
  return Number((text.codePointAt(offset - 1) ?? 0) > 0xffff);
}

/**
 * A field that is unset, empty or false counts as absent, except for the optimizer's verdicts.
 * @param {any} tree
 * @param {(offset: number) => number} mapOffset
 */
function projectVue2(tree, mapOffset) {
  /** @type {(value: any, field: string, element: any) => any} */
  const project = (value, field, element) => {
    if (field === 'parent' && typeof value === 'object') return project(value.start, field, element);
    if (value === undefined) return value;
    if (field === 'parent' || field === 'start' || field === 'end') return mapOffset(value);
    if (field === 'block' && value === element) return undefined;
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.length > 0 ? value.map((item) => project(item, '', element)) : undefined;
    const isMap = vue2Maps.includes(field);
    const isKept = (/** @type {string} */ key) =>
      value[key] || value[key] === 0 || (value[key] === false && vue2Verdicts.includes(key));
    const entries = (isMap ? Object.keys(value).sort() : vue2Fields.filter(isKept)).map((key) => [
      key,
      project(value[key], isMap ? '' : key, value.type === 1 ? value : element),
    ]);
    return isMap && entries.length === 0 ? undefined : Object.fromEntries(entries);
  };
  return project(tree ?? null, '', null);
}

/**
 * Vue 2 has no range for raw or trailing text, nor for what it makes up. vtc gives every node one.
 * @param {any} tree
 * @param {any} official
 * @returns {any}
 */
function withoutAddedRanges(tree, official) {
  if (!tree || !official || typeof tree !== 'object' || typeof official !== 'object') return tree;
  if (Array.isArray(tree)) return tree.map((item, index) => withoutAddedRanges(item, official[index]));
  const isAdded = (/** @type {string} */ key) =>
    ['start', 'end', 'parent'].includes(key) && typeof tree[key] === 'number' && official[key] === undefined;
  const kept = Object.keys(tree).filter((key) => !isAdded(key));
  return Object.fromEntries(kept.map((key) => [key, withoutAddedRanges(tree[key], official[key])]));
}

/**
 * Vue builds a listener, and the key of a dynamic binding, in the directive's own nodes.
 * @param {any} node
 * @param {string} field
 */
function isScratchSpace(node, field) {
  if (node.type !== 7) return false;
  return field === 'arg' ? ['on', 'bind'].includes(node.name) : field === 'exp' && node.name === 'on';
}

/**
 * @param {any} tree
 * @param {boolean} isTransformed
 * @param {(location: any, type: number) => string | undefined} describeLocation
 */
function projectVue3(tree, isTransformed, describeLocation) {
  /** @type {(value: any, isPiece?: boolean) => any} */
  const project = (value, isPiece = false) => {
    if (typeof value === 'symbol') return helperNameMap[value];
    if (typeof value !== 'object') return value;
    if (Symbol.iterator in value) return [...value].map((item) => project(item, isPiece && item.type === 4));
    const fields = vue3Fields[/** @type {0} */ (value.type)] ?? loopPartFields;
    const entries = fields.map((key) => {
      if (isTransformed && isScratchSpace(value, key)) return [key];
      if (key !== 'loc' && key !== 'nameLoc') return [key, project(value[key], value.type === 8)];
      return [key, isPiece || !value[key] ? undefined : describeLocation(value[key], value.type)];
    });
    return { type: value.type, ...Object.fromEntries(entries) };
  };
  return project(tree);
}

/**
 * Generating code changes Vue 2's tree, so this looks at it when the generator first asks for its plugins.
 * @param {Cut} cut
 * @param {any} options
 * @param {string} stage
 */
function officialVue2Tree(cut, options, stage) {
  /** @type {any} */
  let root;
  let tree;
  const template = cut.template ?? '';
  const trimmed = template.length - template.trimStart().length;
  const observer = {
    preTransformNode: (/** @type {any} */ element) => void (root ??= element),
    get genData() {
      tree ??= projectVue2(root, (offset) => offset + trimmed + splitsPair(template, offset + trimmed));
      return undefined;
    },
  };
  const optimize = options.optimize && stage !== 'parse';
  vue2Compiler.compile(template, { ...options, optimize, outputSourceRange: true, modules: [observer] });
  return tree;
}

/** @param {{start: Position, end: Position, source: string}} location */
function printLocation({ start, end, source }) {
  return `${[start, end].map(({ line, column, offset }) => `${line}:${column}@${offset}`).join('-')} ${source}`;
}

/**
 * In the file, and put right where Vue's runs backward, leaves the template or splits a character.
 * @param {Cut} cut
 * @param {{start: Position, end: Position}} location
 * @param {number} type Of its node.
 */
function settleLocation({ file, template, start: origin }, location, type) {
  const text = template ?? '';
  const isLastCharacter = type !== commentType && location.start.offset === -1;
  const from = isLastCharacter ? text.length - 1 : Math.max(location.start.offset, 0);
  const to = Math.min(Math.max(location.end.offset, from), text.length);
  const [start, end] = [from - splitsPair(text, from), to + splitsPair(text, to)];
  return {
    start: positionAt(file, origin + start),
    end: positionAt(file, origin + end),
    source: text.slice(start, end),
  };
}

/**
 * @param {Cut} cut
 * @param {any} options
 * @param {string} stage
 */
function officialVue3Tree(cut, options, stage) {
  const template = cut.template ?? '';
  const quietly = { ...options, onError() {}, onWarn() {} };
  const root = stage === 'parse' ? parseWithVue3(template, quietly) : compileWithVue3(template, quietly).ast;
  const isMadeUp = (/** @type {any} */ location) => location.end.offset === 0 && location !== root.loc;
  return projectVue3(root, stage !== 'parse', (location, type) =>
    isMadeUp(location) ? undefined : printLocation(settleLocation(cut, location, type)),
  );
}

/**
 * @param {Cut} cut
 * @param {any} options
 * @param {import('./option-sets.js').OptionSet} set
 */
export function officialTree(cut, options, { target, stage = 'parse' }) {
  return (target === 'v2' ? officialVue2Tree : officialVue3Tree)(cut, options, stage);
}

/**
 * @param {{tree?: unknown, cut: Cut}} official
 * @param {import('./vtc.js').VtcRecord} record
 */
export function compareTrees({ tree: official, cut }, { target, stage, ast }) {
  const tree =
    target === 'v2'
      ? withoutAddedRanges(
          projectVue2(ast, (offset) => templateOffset(cut, offset)),
          official,
        )
      : projectVue3(ast, stage !== 'parse', printLocation);
  return compareText('tree', JSON.stringify(official), JSON.stringify(tree));
}
