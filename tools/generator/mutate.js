// Breaks a template the way slips of the hand and bad merges do.
import { words } from './expander.js';

const debris = [
  ...words(
    `< > </ /> " ' = / {{ }} { } ( ) [ ] \` <!-- --> & ; , . : @ # | \\ ? ! - * <p> </p> </div> <template> v-pre é 😀`,
  ),
  ...[' ', '\n', '\r', '\u00a0', ' v-else ', ' v-pre '],
];

/** @type {((before: string[], after: string[], random: import('./random.js').Random) => string[])[]} */
const mutations = [
  (before) => before,
  (before, after) => [...before, ...after.slice(1)],
  (before, after, random) => [...before, ...after.slice(random.between(2, 12))],
  (before, after, random) => [...before, random.pick(debris), ...after],
  (before, after, random) => [...before, random.pick(debris), ...after.slice(1)],
  (before, after, random) => [...before, ...after.slice(0, random.between(1, 16)), ...after],
  (before, after) => [...before, ...after.slice(0, 2).reverse(), ...after.slice(2)],
  (before, after) => [...before, after.slice(0, 3).join('').toUpperCase(), ...after.slice(3)],
];

/**
 * @param {string} source
 * @param {import('./random.js').Random} random
 */
export function mutate(source, random) {
  // Whole code points, as a file cannot hold half a surrogate pair.
  const characters = [...source];
  const cut = random.between(0, characters.length);
  return random.pick(mutations)(characters.slice(0, cut), characters.slice(cut), random).join('');
}
