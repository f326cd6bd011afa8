// A jsdom window for applications to run in, and the tools that a probe gets.
// @ts-expect-error It ships no types.
import { JSDOM, VirtualConsole } from 'jsdom';

export const BLANK_PAGE = '<!doctype html><body><div id="app"></div></body>';

/** @param {unknown} value */
const isError = (value) => typeof value === 'object' && value !== null && 'stack' in value;

/**
 * What the UI libraries expect of a browser, and jsdom lacks.
 * @param {any} window
 */
function addBrowserFeatures(window) {
  const listening = { addListener() {}, removeListener() {}, addEventListener() {}, removeEventListener() {} };
  class Observer {
    observe() {}
    unobserve() {}
    disconnect() {}
  }
  window.ResizeObserver = window.IntersectionObserver = Observer;
  window.matchMedia = (/** @type {string} */ media) => ({ media, matches: false, ...listening });
  window.visualViewport = { width: 1024, height: 768, scale: 1, offsetLeft: 0, offsetTop: 0, ...listening };
  window.CSS = { supports: () => false, escape: String };
  window.structuredClone = structuredClone;
  window.Element.prototype.scrollIntoView = window.Element.prototype.scrollTo = () => {};
  window.scrollTo = (/** @type {any} */ left, /** @type {number} */ top) => window.log('scroll', top ?? left.top);
}

/** @param {any} Vue Only Vue 2 has these options. */
function forgetRegistrations(Vue) {
  if (!Vue.options?._base) return;
  const { model, show } = Vue.options.directives;
  Object.assign(Vue.options, { filters: {}, directives: { model, show } });
}

export class Page {
  /** @type {string[]} */ logged = [];
  /** @type {string[]} */ warnings = [];
  /** @type {unknown[]} */ errors = [];
  /** @type {Map<unknown, { exports: any }>} By library. */ #modules = new Map();

  constructor(html = BLANK_PAGE) {
    const virtualConsole = new VirtualConsole();
    // Vue 2 catches what a component throws, and prints it.
    const print = (/** @type {unknown[]} */ ...[first]) =>
      isError(first) ? this.errors.push(first) : this.warnings.push(String(first));
    virtualConsole.on('error', print).on('warn', print);
    virtualConsole.on('jsdomError', (/** @type {any} */ error) => {
      if (error.type === 'unhandled exception') this.errors.push(error.detail);
    });
    const options = { url: 'http://localhost/', pretendToBeVisual: true, virtualConsole };
    this.dom = new JSDOM(html, { ...options, runScripts: 'outside-only' });
    /** @type {any} */
    this.window = this.dom.window;
    this.window.log = (/** @type {unknown[]} */ ...values) => void this.logged.push(values.map(String).join(' '));
    addBrowserFeatures(this.window);
  }

  /** Makes room for another application, if the last left nothing global behind but filters and directives. */
  clear() {
    this.window.document.head.innerHTML = '';
    this.window.document.body.innerHTML = '<div id="app"></div>';
    this.window.appInstance = undefined;
    // An error can leave Vue in the middle of an update.
    if (this.errors.length > 0) this.#modules.clear();
    for (const { exports } of this.#modules.values()) forgetRegistrations(exports);
    [this.logged, this.warnings, this.errors] = [[], [], []];
  }

  /** Stops the timers. `window.close()` would also empty the page, under the eyes of the application's observers. */
  close() {
    const { window } = this;
    const last = window.setTimeout(() => {});
    for (let id = 1; id <= last; id++) window.clearTimeout(id);
    window.setTimeout = window.setInterval = () => 0;
    const lastFrame = window.requestAnimationFrame(() => {});
    for (let id = 1; id <= lastFrame; id++) window.cancelAnimationFrame(id);
    window.requestAnimationFrame = () => 0;
  }

  /** @param {import('./bundle.js').Application} application */
  start({ code, libraries }) {
    const require = (/** @type {string} */ name) => {
      const library = libraries.get(name);
      let module = this.#modules.get(library);
      if (!module) {
        this.#modules.set(library, (module = { exports: {} }));
        library?.script.runInContext(this.dom.getInternalVMContext())(module, module.exports, require);
      }
      return module.exports;
    };
    this.window.eval(`(function (requireLibrary) {${code}\n})`)(require);
  }

  /** @param {number} pause How long `tick` and `fire` wait, in milliseconds. */
  probeTools(pause) {
    const { window } = this;
    /** @param {string} selector */
    const $ = (selector) => window.document.querySelector(selector);
    /** @param {string} selector */
    const $$ = (selector) => [...window.document.querySelectorAll(selector)];
    /** @param {any} target A selector or a node. */
    const find = (target) => {
      const node = typeof target === 'string' ? $(target) : target;
      if (!node) throw new Error(`nothing matches ${target}`);
      return node;
    };
    const tick = (milliseconds = pause) => new Promise((resolve) => setTimeout(resolve, milliseconds));
    /** @type {(target: any, name: string, init?: object) => Promise<unknown>} */
    const fire = (target, name, init = {}) => {
      const kind = /^key/.test(name)
        ? 'KeyboardEvent'
        : /click|^mouse|^contextmenu/.test(name)
          ? 'MouseEvent'
          : 'Event';
      find(target).dispatchEvent(new window[kind](name, { bubbles: true, cancelable: true, ...init }));
      return tick();
    };
    /** @type {(target: any, value: string) => Promise<unknown>} */
    const type = (target, value) => {
      find(target).value = value;
      return fire(target, 'input');
    };
    const text = (target = 'body') => find(target).textContent.replace(/\s+/g, ' ').trim();
    /** @type {(target: any, property: string) => string} */
    const css = (target, property) => {
      const style = window.getComputedStyle(find(target));
      return style.getPropertyValue(property) || (style[property] ?? '');
    };
    return { vm: window.appInstance, $, $$, fire, type, tick, text, css };
  }
}
