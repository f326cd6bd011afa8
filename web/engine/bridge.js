import { Failure } from './failure.js';
import { requests } from './requests.js';
import { decode } from './text.js';

/** @import { Host, Text } from './host.js' */
/** @import { Row } from './requests.js' */

const encoder = new TextEncoder();
const mostBytesPerCodeUnit = 3;

/** One instance of the module, and the JavaScript half of web/wasm/bridge.h. */
export class Bridge {
  #exports;
  #memory;
  /** @type {Host | undefined} */
  #host;
  /** @type {Row} */
  #row = [];
  #taken = 0;
  /** @type {string[]} What the last call gave. */
  given = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    const vtc = {
      ask: this.#ask.bind(this),
      give: (/** @type {number} */ views, /** @type {number} */ count) => {
        this.given = this.#texts(views, count).map(decode);
      },
      takeNumber: () => this.#row[this.#taken++],
      roomForText: () => roomFor(/** @type {Text} */ (this.#row[this.#taken])),
      takeText: this.#takeText.bind(this),
    };
    this.#exports = new WebAssembly.Instance(module, { vtc }).exports;
    this.#memory = /** @type {WebAssembly.Memory} */ (this.#exports.memory);
    this.call('_initialize', []);
  }

  /**
   * @param {string} name An exported function.
   * @param {Row} row What it takes.
   * @param {Host} [host] Answers its requests.
   * @returns {number}
   */
  call(name, row, host) {
    this.#host = host;
    this.#offer(row);
    return /** @type {() => number} */ (this.#exports[name])();
  }

  /** @param {Row} row */
  #offer(row) {
    this.#row = row;
    this.#taken = 0;
  }

  /** @type {(address: number, size: number) => Uint8Array} */
  #bytes(address, size) {
    // Addresses above 2 GiB arrive as negative numbers.
    return new Uint8Array(this.#memory.buffer, address >>> 0, size);
  }

  /** @type {(views: number, count: number) => Uint8Array[]} */
  #texts(views, count) {
    const words = new Uint32Array(this.#memory.buffer, views >>> 0, count * 2);
    const texts = [];
    for (let index = 0; index < words.length; index += 2) texts.push(this.#bytes(words[index], words[index + 1]));
    return texts;
  }

  /** @type {(name: number, nameSize: number, views: number, count: number) => boolean} */
  #ask(name, nameSize, views, count) {
    const values = this.#texts(views, count);
    try {
      this.#offer(requests[decode(this.#bytes(name, nameSize))](/** @type {Host} */ (this.#host), values) ?? []);
      return true;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#offer([error.message]);
      return false;
    }
  }

  /** @param {number} address */
  #takeText(address) {
    const text = /** @type {Text} */ (this.#row[this.#taken++]);
    const room = this.#bytes(address, roomFor(text));
    if (typeof text === 'string') return encoder.encodeInto(text, room).written;
    room.set(text);
    return text.length;
  }
}

/** @param {Text} text */
const roomFor = (text) => text.length * (typeof text === 'string' ? mostBytesPerCodeUnit : 1);
