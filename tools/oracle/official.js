// Runs the pinned official compilers, in their development builds.
import { compile as compileWithVue3 } from '@vue/compiler-dom';
import vue2Compiler from 'vue-template-compiler';
import { cutTemplate, vue2Problem, vue3Problem } from './cut.js';
import { defaultOptions } from './option-sets.js';
import { officialTree } from './trees.js';

/**
 * @typedef {import('./cut.js').Problem} Problem
 * @typedef {import('./option-sets.js').OptionSet} OptionSet
 *
 * @typedef {object} Compiled
 * @property {Record<string, string | string[]>} code The generated fields, named as in vtc's records.
 * @property {Problem[]} errors Positioned in the cut template.
 * @property {Problem[]} warnings
 * @property {{mappings: string, names: string[]}} [map]
 * @property {string[]} executed The constant expressions that the compiler ran.
 *
 * @typedef {{status: 'thrown', message: string}
 *   | {status: 'skipped'}
 *   | ({status: 'compiled', cut: import('./cut.js').Cut, tree?: unknown} & Compiled)} Outcome
 */

if (process.env.NODE_ENV === 'production') throw new Error('the oracle needs development builds: unset NODE_ENV');

/**
 * Vue 2 sends one warning (modifiers on an object `v-on`) to the console and not to its result.
 * @template T
 * @param {() => T} action
 */
function withoutConsoleErrors(action) {
  const original = console.error;
  console.error = () => {};
  try {
    return action();
  } finally {
    console.error = original;
  }
}

/**
 * @param {string} template
 * @param {any} options
 * @returns {Compiled}
 */
function runVue2(template, options) {
  const { render, staticRenderFns, errors, tips } = withoutConsoleErrors(() =>
    vue2Compiler.compile(template, { ...options, outputSourceRange: true }),
  );
  return {
    code: { render, staticRenderFns },
    errors: errors.map(vue2Problem),
    warnings: tips.map(vue2Problem),
    executed: [],
  };
}

/**
 * Vue 3 evaluates a constant as `new Function("return (...)")`; this notes each one while `action` runs.
 * @template T
 * @param {string[]} executed
 * @param {() => T} action
 */
function notingExecutedCode(executed, action) {
  const original = globalThis.Function;
  globalThis.Function = new Proxy(original, {
    construct(constructor, [body]) {
      executed.push(body.slice('return '.length));
      return new constructor(body);
    },
  });
  try {
    return action();
  } finally {
    globalThis.Function = original;
  }
}

/**
 * @param {string} template
 * @param {any} options
 * @returns {Compiled}
 */
function runVue3(template, options) {
  /** @type {Omit<Compiled, 'code'>} */
  const collected = { errors: [], warnings: [], executed: [] };
  const { code, map } = notingExecutedCode(collected.executed, () =>
    compileWithVue3(template, {
      ...options,
      onError: (error) => collected.errors.push(vue3Problem(error)),
      onWarn: (warning) => collected.warnings.push(vue3Problem(warning)),
    }),
  );
  return { ...collected, code: { code }, map };
}

/**
 * @param {import('./cases.js').Case} testCase
 * @param {OptionSet} set
 * @returns {Outcome}
 */
export function compileOfficially(testCase, set) {
  try {
    const cut = cutTemplate(testCase, set.target);
    if (cut.template === null) return { status: 'skipped' };
    const options = {
      ...defaultOptions[set.target],
      ...(cut.isTypeScript && { expressionPlugins: ['typescript'] }),
      ...set.options,
      ...set.officialOptions,
      sourceMap: set.sourceMap,
    };
    const tree = set.stage && withoutConsoleErrors(() => officialTree(cut, options, set));
    return { status: 'compiled', cut, tree, ...(set.target === 'v2' ? runVue2 : runVue3)(cut.template, options) };
  } catch (error) {
    return { status: 'thrown', message: String(error) };
  }
}
