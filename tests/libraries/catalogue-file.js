// Reads a built-in catalogue file for the tests, without vtc.
import { readFileSync, readdirSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import { kebab } from './surfaces.js';

const folder = new URL('../../migration/catalogue/libraries/', import.meta.url);
const PARTS = ['props', 'events', 'native', 'directives', 'slots'];

export const libraryNames = readdirSync(folder).map((name) => name.replace('.json5', ''));

const wordsOf = (list = []) => [list].flat().flatMap((text) => text.split(/\s+/));

/** The alternatives of a change, each as an object. */
export function alternativesOf(change, part) {
  return [change].flat().map((one) => {
    if (one === null) return { drop: true };
    if (typeof one !== 'string') return one;
    return part === 'props' && /[= ]/.test(one) ? { set: one } : { to: one };
  });
}

/** The attributes in a `set` or `default`, as names and values. A bound one has `code`. */
export const attributesOf = (markup = '') =>
  [...markup.matchAll(/(:?)([^\s="]+)(?:="([^"]*)")?/g)].map(([, colon, name, value]) =>
    colon ? { name, code: value } : { name, value },
  );

export function readCatalogue(name) {
  const file = runInThisContext(`(${readFileSync(new URL(`${name}.json5`, folder), 'utf8')})`);

  /** Each has `changes` and `model`, which are alternatives, and for each part a map from names to alternatives. */
  const tags = new Map();
  function add(names, entry) {
    for (const tagName of wordsOf(names)) {
      const tag = tags.get(tagName) ?? { changes: [], ...Object.fromEntries(PARTS.map((part) => [part, new Map()])) };
      tags.set(tagName, tag);
      tag.model ??= entry.model && alternativesOf(entry.model);
      for (const part of PARTS) {
        for (const [keys, change] of Object.entries(entry[part] ?? {})) {
          const names = wordsOf(keys).map((key) => (part === 'slots' ? key : kebab(key)));
          for (const key of names) if (!tag[part].has(key)) tag[part].set(key, alternativesOf(change, part));
        }
      }
    }
  }
  for (const [names, entry] of Object.entries(file.tags)) {
    add(names, entry);
    const changes = alternativesOf(entry).filter((one) => one.to || one.unwrap || one.advice || one.rule || one.keep);
    if (changes.length > 0) for (const tagName of wordsOf(names)) tags.get(tagName).changes = changes;
  }
  for (const [names, { use }] of Object.entries(file.tags)) {
    for (const group of wordsOf(use)) add(names, file.groups[group]);
  }

  const asRegExp = (pattern) =>
    new RegExp(
      `^${pattern
        .replace(/[.$+]/g, '\\$&')
        .replace('*', '.*')
        .replace(/\{([\w-]+)\}/g, (_, set) => `(${wordsOf(file.words[set]).join('|')})`)}$`,
    );
  const compiled = new Map();
  const matches = (pattern, key) =>
    (compiled.get(pattern) ?? compiled.set(pattern, asRegExp(pattern)).get(pattern)).test(key);
  /** The alternatives for a name in one of a tag's maps, if there are any. */
  const find = (table, key) => table.get(key) ?? [...table].find(([pattern]) => matches(pattern, key))?.[1];
  /** The same for a table as the file has it, such as `file.selectors`. */
  const findIn = (table = {}) => {
    const entries = Object.entries(table).flatMap(([keys, change]) => wordsOf(keys).map((key) => [key, change]));
    const map = new Map(entries.map(([key, change]) => [key, alternativesOf(change)]));
    return (key) => find(map, key);
  };
  return { file, tags, find, findIn };
}
