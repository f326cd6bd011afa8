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
    // An exception leaves the C++ stack and heap half used, so the instance is kept only if the call returns.
    const bridge = this.#bridge ?? new Bridge(this.#module);
    this.#bridge = undefined;
    const status = bridge.call('run', listRow(words, (word) => [word]), host);
    this.#bridge = bridge;
    return status;
  }
}

/** @param {BufferSource} bytes The content of vtc.wasm. */
export async function loadEngine(bytes) {
  return new Engine(await WebAssembly.compile(bytes));
}
