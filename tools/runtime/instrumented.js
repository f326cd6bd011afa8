// The pinned production runtimes, with counters for the vnodes that they create and patch.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
// @ts-expect-error It ships no types.
import { JSDOM } from 'jsdom';

const require = createRequire(import.meta.url);
export const { window } = new JSDOM('');
export const counters = { created: 0, patched: 0 };

/**
 * Adds a statement at the start of each function. It throws if a runtime no longer has exactly one of that name.
 * @param {string} source
 * @param {Record<string, string>} probes By the text that opens the function's declaration.
 */
function instrument(source, probes) {
  for (const [opening, statement] of Object.entries(probes)) {
    const start = source.indexOf(opening);
    if (start < 0 || source.includes(opening, start + 1)) throw new Error(`cannot place a probe at "${opening}"`);
    const body = source.indexOf('{\n', start) + 1;
    source = source.slice(0, body) + statement + source.slice(body);
  }
  return source;
}

/**
 * Runs a module's source beside our window, without touching this process's globals.
 * @param {string} source
 * @returns {any} Its exports.
 */
function evaluate(source) {
  const { document, Element, SVGElement, ShadowRoot, Document } = window;
  const scope = {
    ...{ window, document, Element, SVGElement, ShadowRoot, Document, counters },
    process: { env: { NODE_ENV: 'production' } },
    require: requireProduction,
    exports: {},
  };
  compileFunction(source, Object.keys(scope))(...Object.values(scope));
  return scope.exports;
}

/** @type {Record<string, Record<string, string>>} */
const vue3Probes = {
  '@vue/runtime-core': {
    'function createBaseVNode(': 'counters.created++;',
    'const patch = (n1, n2,': 'if (n1 && n1 !== n2 && isSameVNodeType(n1, n2)) counters.patched++;',
  },
};
const loaded = new Map();

/** @param {string} name */
function requireProduction(name) {
  if (!name.startsWith('@vue/')) return require(name);
  if (!loaded.has(name)) {
    const source = readFileSync(require.resolve(`${name}/dist/${name.slice('@vue/'.length)}.cjs.prod.js`), 'utf8');
    loaded.set(name, evaluate(instrument(source, vue3Probes[name] ?? {})));
  }
  return loaded.get(name);
}

function loadVue2() {
  const source = instrument(readFileSync(require.resolve('vue2/dist/vue.runtime.esm.js'), 'utf8'), {
    'function VNode(': 'counters.created++;',
    'function cloneVNode(': 'counters.created--;',
    'function patchVnode(': 'if (oldVnode !== vnode) counters.patched++;',
  });
  return evaluate(`'use strict';${source.replace(/^export \{.*$/m, 'exports.Vue = Vue;')}`).Vue;
}

export const Vue2 = loadVue2();
export const Vue3 = requireProduction('@vue/runtime-dom');
export const vue3Compiler = requireProduction('@vue/compiler-dom');
