// Mounts a template, compiled by the official compiler, on an instrumented runtime.
import vue2Compiler from 'vue-template-compiler';
import { Vue2, Vue3, counters, vue3Compiler, window } from './instrumented.js';

/**
 * @typedef {{created: number, patched: number}} Cost
 * @typedef {{template: string, components?: Record<string, Component>} & Record<string, any>} Component
 *   Options as Vue takes them.
 *
 * @typedef {object} Mounted
 * @property {HTMLElement} container
 * @property {(changes: object) => Promise<Cost>} rerender Assigns to the state and renders once more.
 */

/** @param {unknown} error */
function rethrow(error) {
  throw error;
}

const compilers = {
  /** @param {string} template */
  v2(template) {
    const { render, staticRenderFns } = vue2Compiler.compile(template);
    return { render: new Function(render), staticRenderFns: staticRenderFns.map((code) => new Function(code)) };
  },
  /** @param {string} template */
  v3(template) {
    const options = { mode: 'function', prefixIdentifiers: true, hoistStatic: true, cacheHandlers: true };
    return { render: new Function('Vue', vue3Compiler.compile(template, options).code)(Vue3) };
  },
};

/**
 * @param {'v2' | 'v3'} version
 * @param {Component} component
 * @returns {object}
 */
function compiled(version, { template, components = {}, ...options }) {
  const children = Object.entries(components).map(([name, child]) => [name, compiled(version, child)]);
  return { ...options, ...compilers[version](template), components: Object.fromEntries(children) };
}

/**
 * Throws, or rejects, with whatever the runtime would only have logged.
 * @param {'v2' | 'v3'} version
 * @param {Component} component
 * @returns {Mounted}
 */
export function mount(version, component) {
  const container = window.document.createElement('div');
  /** @type {unknown[]} */
  const errors = [];
  const errorHandler = (/** @type {unknown} */ error) => errors.push(error);
  let instance;
  if (version === 'v2') {
    Vue2.config.errorHandler = errorHandler;
    instance = new Vue2(compiled(version, component)).$mount(container.appendChild(container.cloneNode()));
  } else {
    const app = Vue3.createApp(compiled(version, component));
    app.config.errorHandler = errorHandler;
    instance = app.mount(container);
  }
  errors.forEach(rethrow);

  return {
    container,
    async rerender(changes) {
      Object.assign(counters, { created: 0, patched: 0 });
      await Object.assign(instance, changes).$nextTick();
      // The template may read nothing that changed.
      if (counters.created + counters.patched === 0) instance.$forceUpdate();
      await instance.$nextTick();
      errors.forEach(rethrow);
      return { ...counters };
    },
  };
}
