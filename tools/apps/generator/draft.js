// A component while it is being generated: what its callers may rely on, and what its script will need.

/** @typedef {'plain' | 'fallback' | 'tested' | 'testedAsScoped' | 'testedBothWays' | 'testedInScript'} SlotStyle */
/** @typedef {{ name: string, style: SlotStyle, hasProps: boolean }} Slot */

export class Draft {
  /** @type {Slot[]} */ slots = [];
  /** @type {string[]} The events that a caller can listen to. */ events = [];
  /** @type {Set<Draft>} */ used = new Set();
  /** @type {Map<string, Set<string>>} Members of `props`, `methods` and the like. */ options = new Map();
  /** @type {Set<string>} */ plainOptions = new Set();
  hasModel = false;
  hasSync = false;

  /**
   * @param {string} name
   * @param {Draft[]} callable
   * @param {import('./application.js').Shared} shared
   */
  constructor(name, callable, shared) {
    this.name = name;
    this.callable = callable;
    this.shared = shared;
    this.random = shared.random;
  }

  /**
   * @param {string} option
   * @param {string} member
   */
  add(option, member) {
    this.options.set(option, (this.options.get(option) ?? new Set()).add(member));
  }

  /** A word that occurs once in the application. */
  label() {
    return `t${this.shared.labels++}`;
  }

  /** A statement that logs a label and a value. */
  note(value = '') {
    return `note('${this.label()}'${value && `, ${value}`})`;
  }

  condition() {
    return this.random.pick(['a', 'a', 'b', 'b', '!a', 'a && b', 'a || b', 'rows.length']);
  }

  /**
   * @template T
   * @param {number} least
   * @param {number} most
   * @param {() => T | T[]} make
   */
  several(least, most, make) {
    return Array.from({ length: this.random.between(least, most) }).flatMap(make);
  }

  /** The directives of some siblings: none, a condition or a chain. */
  branches() {
    const [first, second] = [`v-if="${this.condition()}"`, `v-else-if="${this.condition()}"`];
    return this.random.pick([
      [''],
      [''],
      [''],
      [first],
      [first],
      [first, 'v-else'],
      [first, second],
      [first, second, 'v-else'],
    ]);
  }
}
