// Loads vtc.wasm. This folder uses nothing that only Node or only a browser has, and fetches nothing.
import { Bridge } from './bridge.js';
import { listRow } from './requests.js';

/** @import { Host } from './host.js' */

export class Engine {
  #module;
  /** @type {Bridge | undefined} */
  #bridge;

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Runs `vtc`.
   * @param {string[]} words The arguments after the program's name.
   * @param {Host} host
   * @returns {number} The exit status.
   */
  run(words, host) {
    const row = listRow(words, (word) => [word]);
    return this.#withBridge((bridge) => bridge.call('run', row, host));
  }

  /**
   * The fast path of web/wasm/direct_compile.cpp.
   * @param {{version: 2 | 3, name: string, text: string, configurationKey: string}} template
   * @param {Host} host Asked for its configuration when the key changes.
   * @returns {string[]} The errors and warnings as JSON, or '' for none; then Vue 2's render functions or Vue 3's code.
   *   Nothing if there is more to report than that.
   */
  compile({ version, name, text, configurationKey }, host) {
    return this.#withBridge((bridge) => {
      bridge.call('compile', [version, name, text, configurationKey], host);
      return bridge.given;
    });
  }

  /**
   * An exception leaves the C++ stack and heap half used, so the instance is kept only if `use` returns.
   * @template Result
   * @param {(bridge: Bridge) => Result} use
   */
  #withBridge(use) {
    const bridge = this.#bridge ?? new Bridge(this.#module);
    this.#bridge = undefined;
    const result = use(bridge);
    this.#bridge = bridge;
    return result;
  }
}

/** @param {BufferSource} bytes The content of vtc.wasm. */
export async function loadEngine(bytes) {
  return new Engine(await WebAssembly.compile(bytes));
}
