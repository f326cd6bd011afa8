// Expands a grammar whose rules are text with holes: «name» once, «name?» perhaps, «name*» and «name+» a few times.

/**
 * @typedef {object} Tiers A rule's alternatives, by how often they are wanted.
 * @property {string[]} usual
 * @property {string[]} [leaf] Those that end a recursion; they take over as the rule nests in itself.
 * @property {string[]} [rare]
 * @property {string[]} [invalid] Only for templates that are meant to be malformed.
 *
 * @typedef {string[] | Tiers | ((expander: Expander) => string)} Rule
 * @typedef {Record<string, Rule>} Grammar
 */

/** The odds of a leaf, by how many times the rule is already open. */
const leafOdds = [0.4, 0.65, 0.85, 0.95];
const deepestNesting = 60;

/**
 * Alternatives that hold no white space, written in a row.
 * @param {string} text
 */
export function words(text) {
  return text.trim().split(/\s+/);
}

export class Expander {
  /** @type {string[]} */
  #openRules = [];
  /** @type {Map<string, string>} */
  #lastChoices = new Map();

  /**
   * @param {Grammar} grammar
   * @param {import('./random.js').Random} random
   * @param {{rare: number, invalid: number}} odds
   */
  constructor(grammar, random, odds) {
    this.grammar = grammar;
    this.random = random;
    this.odds = odds;
  }

  /**
   * @param {string} text
   * @returns {string}
   */
  expand(text) {
    return text.replace(/«(\w+)([?*+]?)»/g, (_, name, repeat) =>
      Array.from({ length: this.#repeatCount(repeat) }, () => this.#expandRule(name)).join(''),
    );
  }

  /** @param {string} repeat */
  #repeatCount(repeat) {
    if (repeat === '') return 1;
    return this.random.pick(repeat === '?' ? [0, 1] : repeat === '*' ? [0, 0, 1, 1, 2, 3] : [1, 1, 2, 2, 3]);
  }

  /** @param {string} name */
  #expandRule(name) {
    const rule = this.grammar[name];
    if (!rule) throw new Error(`the grammar has no rule "${name}"`);
    if (this.#openRules.length > deepestNesting) return '';
    const depth = this.#openRules.filter((open) => open === name).length;
    this.#openRules.push(name);
    const text = typeof rule === 'function' ? rule(this) : this.expand(this.#choose(name, rule, depth));
    this.#openRules.pop();
    return text;
  }

  /**
   * @param {string} name
   * @param {string[] | Tiers} rule
   * @param {number} depth
   */
  #choose(name, rule, depth) {
    const { random, odds } = this;
    if (Array.isArray(rule)) return random.pick(rule);
    if (rule.leaf && random.chance(leafOdds[depth] ?? 1)) return random.pick(rule.leaf);
    if (rule.invalid && random.chance(odds.invalid)) return random.pick(rule.invalid);
    // Repeats bring out what happens when a name or a construct meets itself.
    const last = this.#lastChoices.get(name);
    if (last !== undefined && random.chance(0.12)) return last;
    const choice = random.pick(rule.rare && random.chance(odds.rare) ? rule.rare : rule.usual);
    this.#lastChoices.set(name, choice);
    return choice;
  }
}
