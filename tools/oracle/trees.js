// Compares a record of `vtc ast` with an official syntax tree, in the fields that docs/ast.md lists.
import { compile as compileWithVue3, parse as parseWithVue3 } from '@vue/compiler-dom';
import vue2Compiler from 'vue-template-compiler';
import { compareText, positionAt } from './compare.js';
import { templateOffset } from './cut.js';

/** @typedef {import('./cut.js').Cut} Cut */

const words = (/** @type {string} */ text) => text.split(/\s+/);

export const vue2Fields = words(`type start end static staticRoot staticInFor tag ns parent attrsList attrsMap rawAttrsMap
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
const loopPartFields = words('source value key index');

/**
 * A field that is unset, empty or false counts as absent, except for the optimizer's verdicts.
 * @param {any} tree
 * @param {(offset: number) => number} mapOffset
 */
function projectVue2(tree, mapOffset) {
  /** @type {(value: any, field: string, element: any) => any} */
  const project = (value, field, element) => {
    if (field === 'parent') return mapOffset(value.start ?? value);
    if (field === 'start' || field === 'end') return mapOffset(value);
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
 * @param {any} tree
 * @param {(location: any) => string | undefined} printLocation
 */
function projectVue3(tree, printLocation) {
  /** @type {(value: any, field: string, isPiece: boolean) => any} */
  const project = (value, field, isPiece) => {
    if (field === 'loc' || field === 'nameLoc') return isPiece || !value ? undefined : printLocation(value);
    if (typeof value === 'symbol') return value.description;
    if (typeof value !== 'object') return value;
    if (Symbol.iterator in value) return [...value].map((item) => project(item, '', isPiece && item.type === 4));
    const fields = vue3Fields[/** @type {0} */ (value.type)] ?? loopPartFields;
    const entries = fields.map((key) => [key, project(value[key], key, isPiece || value.type === 8)]);
    return { type: value.type, ...Object.fromEntries(entries) };
  };
  return project(tree, '', false);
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
  const observer = {
    preTransformNode: (/** @type {any} */ element) => void (root ??= element),
    get genData() {
      tree ??= projectVue2(root, (offset) => offset);
      return undefined;
    },
  };
  const optimize = options.optimize && stage !== 'parse';
  vue2Compiler.compile(cut.template ?? '', { ...options, optimize, outputSourceRange: true, modules: [observer] });
  return tree;
}

/**
 * @param {{start: {offset: number}, end: {offset: number}, source: string}} location
 * @param {(position: any) => {line: number, column: number, offset: number}} place
 */
function printLocation({ start, end, source }, place) {
  const range = [start, end].map(place).map(({ line, column, offset }) => `${line}:${column}@${offset}`);
  return `${range.join('-')} ${source}`;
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
  const inFile = (/** @type {{offset: number}} */ { offset }) => positionAt(cut.file, cut.start + offset);
  const isMadeUp = (/** @type {any} */ location) => location.end.offset === 0 && location !== root.loc;
  return projectVue3(root, (location) => (isMadeUp(location) ? undefined : printLocation(location, inFile)));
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
export function compareTrees({ tree: official, cut }, { target, ast }) {
  const tree =
    target === 'v2'
      ? projectVue2(ast, (offset) => templateOffset(cut, offset))
      : projectVue3(ast, (location) => printLocation(location, (position) => position));
  return compareText('tree', JSON.stringify(official), JSON.stringify(tree));
}
