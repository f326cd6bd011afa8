// Seeded Pug templates for comparing vtc with the `pug` package: every form that needs no code to run.
import { Random } from './random.js';

const tags = ['div', 'p', 'span', 'b', 'li', 'pre', 'textarea', 'template', 'slot', 'my-card', 'MyCard', 'svg:g', 'h1'];
const voidTags = ['br', 'img', 'input', 'hr'];
const shorthands = ['.a', '.is-on', '._x1', '.-b', '.2col', '.mr-3', '.red--text'];
const names = ['title', ':to', '@click.stop', 'v-if', 'v-slot:row', '#cell', ':[key]', 'data-x', 'v-model.trim', 'ünï'];
const strings = ['a', '', 'a b', 'x > 1 && y < 2', '{ on: ok }', 'go($event, 1)', '#{no}', 'é😀', 'a, b) (c', '&amp;'];
const otherValues = [
  ...['1', '-1.50', '1e21', 'true', 'false', 'null', 'undefined', 'NaN', '1 + 2', '(1 > 2 ? "a" : "b")', '1 ? 2 : 3'],
  ...['"a" + \'b\'', '["x", ["y", 0], { z: 1 }]', '{ top: 0, left: "1px" }', '{ a: "it\'s", b: [null] }', '!0'],
  ...[String.raw`'it\'s \"so\"'`, String.raw`"\u00e9\x41\n\t\\"`, String.raw`'\ud83d\ude00\u{1F600}'`, '`\\`\\${a}`'],
];
const words = [
  'word',
  '{{ a | b }}',
  '<b>raw</b>',
  '&lt;',
  '1 < 2',
  'é😀',
  '# x',
  '[0]',
  '\\#[no]',
  '\\#{no}',
  '|',
  '//',
];
const printed = ["#{'<a>'}", "!{'<i></i>'}", '#{1 + 1}', '#{null}', '#{" "}'];
const breakers = [...' \t\n\n.#()[],=!|:/\'"`\\<-', '  ', '#[', '//'];

class PugWriter {
  /** @param {Random} random */
  constructor(random) {
    this.random = random;
    this.unit = random.pick(['  ', '  ', '    ', '\t', ' ']);
  }

  /**
   * @param {number} least
   * @param {number} most
   * @param {() => string} make
   */
  several(least, most, make) {
    return Array.from({ length: this.random.between(least, most) }, make);
  }

  /** @param {string | null} indent Null where everything must stay on one line. */
  value(indent) {
    const { random } = this;
    if (random.chance(0.2)) return random.pick(otherValues);
    const quote = random.pick(['"', '"', "'", '`']);
    const lineBreak = `${quote === '`' ? '' : '\\'}\n${indent}${this.unit}`;
    const more = indent !== null && random.chance(0.1) ? lineBreak + random.pick(strings) : '';
    return quote + random.pick(strings) + more + quote;
  }

  /** @param {string | null} indent */
  list(indent) {
    const { random } = this;
    const chosen = new Set(this.several(0, 4, () => random.pick([...names, 'class', 'style'])));
    const attributes = [...chosen].map((name) => {
      const written = random.chance(0.1) ? `'${name}'` : name;
      return random.chance(0.2) ? written : written + random.pick(['=', '=', '=', '!=', ' = ']) + this.value(indent);
    });
    if (indent === null || random.chance(0.75)) return `(${attributes.join(random.pick([' ', ', ', ',', '  ']))})`;
    const line = `\n${indent}${this.unit}`;
    return `(${line}${attributes.join(random.pick(['', ',']) + line)}${random.pick(['', `\n${indent}`, line])})`;
  }

  /** @param {string | null} indent */
  head(indent, name = this.random.pick(tags)) {
    const { random } = this;
    const parts = this.several(0, 2, () => random.pick(shorthands));
    if (random.chance(0.15)) parts.splice(random.between(0, parts.length), 0, '#main');
    const isImplied = name === 'div' && parts.length > 0 && random.chance(0.7);
    if (random.chance(0.6)) parts.splice(random.between(isImplied ? 1 : 0, parts.length), 0, this.list(indent));
    return (isImplied ? '' : name) + parts.join('');
  }

  /** @returns {string} */
  text(depth = 0) {
    const { random } = this;
    const piece = () => {
      if (random.chance(0.08)) return random.pick(printed);
      if (depth > 1 || random.chance(0.85))
        return random.pick(depth > 0 ? words.filter((w) => !w.includes(']')) : words);
      const inner = random.pick(['', ` ${this.text(depth + 1)}`, ` ${this.text(depth + 1)}`, ': i x', '/', '= "y"']);
      return `#[${this.head(null)}${inner}]`;
    };
    return random.pick(['', '', '', ' ']) + this.several(1, 3, piece).join(' ') + random.pick(['', '', '', ' ']);
  }

  /** @param {string} indent */
  textBlock(indent) {
    const line = () => this.random.pick(['', '', '', this.unit, '\n']) + indent + this.unit + this.text().trimStart();
    return this.several(1, 3, () => `\n${line()}`).join('');
  }

  /**
   * @param {string} indent
   * @param {number} depth
   * @returns {string}
   */
  tag(indent, depth) {
    const { random } = this;
    const children = () => (depth > 0 && random.chance(0.7) ? this.block(indent + this.unit, depth - 1) : '');
    return random.pick([
      () => this.head(indent) + children(),
      () => this.head(indent) + children(),
      () => `${this.head(indent)} ${this.text()}${children()}`,
      () => `${this.head(indent)}: ${this.tag(indent, depth - 1)}`,
      () => `${this.head(indent)}.${this.textBlock(indent)}`,
      () => this.head(indent, random.pick(voidTags)) + random.pick(['', '/', ' ']),
      () => this.head(indent) + random.pick(['/', "= '<x>'", "!= '<i></i>'"]),
    ])();
  }

  /**
   * @param {string} indent
   * @param {number} depth
   * @returns {string}
   */
  statement(indent, depth) {
    const { random } = this;
    if (random.chance(0.6)) return this.tag(indent, depth);
    return random.pick([
      () => `| ${this.text()}`,
      () => `|${this.text()}`,
      () => random.pick(['|', '| ', '|  ', '= " "']),
      () => `.${this.textBlock(indent)}`,
      () => `<em>${this.text()}</em>`,
      () => `<section>${depth > 0 ? this.block(indent + this.unit, depth - 1) : ''}\n${indent}</section>`,
      () => `//${random.pick(['', '-'])} note${random.chance(0.3) ? this.textBlock(indent) : ''}`,
    ])();
  }

  /**
   * @param {string} indent
   * @param {number} depth
   */
  block(indent, depth) {
    const line = () => this.random.pick(['', '', '', '', '', '\n', `\n${indent}`]) + `\n${indent}`;
    return this.several(1, 3, () => line() + this.statement(indent, depth)).join('');
  }
}

/**
 * Pug that starts with a line break. Every fourth has a few characters added or dropped, and may be invalid.
 * @param {number} seed
 * @param {number} [depth] How many levels the whole block is indented.
 */
export function generatePug(seed, depth = 0) {
  const random = new Random(seed);
  const writer = new PugWriter(random);
  const characters = [...writer.block(writer.unit.repeat(depth), 3), '\n'];
  for (let count = seed % 4 === 3 ? random.between(1, 3) : 0; count > 0; count--) {
    const added = random.chance(0.6) ? [random.pick(breakers)] : [];
    characters.splice(random.between(1, characters.length - 2), 1 - added.length, ...added);
  }
  return characters.join('');
}
