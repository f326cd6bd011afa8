/**
 * @typedef {'shown' | 'tested' | 'truthy' | 'steady' | 'key' | 'index' | 'number' | 'text' | 'list' | 'object' | 'style'
 *   | 'component'} Hint What a template does with a value. A `steady` one decides what is rendered.
 */

/** All that a template asks of one value, and of the values inside it. */
export class Usage {
  /** @type {Set<Hint>} */
  hints = new Set();
  /** @type {Map<string, Usage>} */
  members = new Map();
  /** @type {Usage | undefined} Of whatever a loop or a computed name finds in it. */
  item;
  /** @type {Usage | undefined} Of what it returns. */
  result;
  /** @type {Usage[] | undefined} Of a list that the template builds, in place of `item`. */
  elements;
  /** @type {{value: null | boolean | number | string} | undefined} What a condition needs it to be. */
  pinned;

  /** @param {string} name */
  member(name) {
    const member = this.members.get(name) ?? new Usage();
    this.members.set(name, member);
    return member;
  }

  anyItem() {
    return (this.item ??= new Usage());
  }

  call() {
    return (this.result ??= new Usage());
  }

  /** @param {object} prototype */
  fits(prototype) {
    return this.ownMembers(prototype).length === 0;
  }

  /**
   * The members that a value with this prototype lacks. `link` is a method of strings only where it is called.
   * @param {object} prototype
   */
  ownMembers(prototype) {
    return [...this.members].filter(([name, { result }]) => !(name in prototype && (result || name === 'length')));
  }

  /** @returns {'function' | 'list' | 'object' | 'number' | 'text' | 'any'} */
  kind() {
    const { hints } = this;
    if (this.result) return 'function';
    const isRange = hints.has('list') && hints.has('number') && this.members.size === 0 && !this.item?.members.size;
    if (isRange) return 'number';
    if (this.item || hints.has('list')) return 'list';
    if (hints.has('object')) return 'object';
    if (this.members.size === 0) return hints.has('text') ? 'text' : hints.has('number') ? 'number' : 'any';
    if (this.fits(Object.prototype)) return hints.has('number') ? 'number' : 'text';
    if (this.fits(Number.prototype)) return 'number';
    if (this.fits(String.prototype) && (hints.has('shown') || !this.fits(Array.prototype))) return 'text';
    return this.fits(Array.prototype) ? 'list' : 'object';
  }
}
