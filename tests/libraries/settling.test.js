// Uses everything that each catalogue names, and checks that the fixes apply and then leave the result alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from '../support/audit.js';
import { manifestWith } from '../support/libraries.js';
import { readProject, writeProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';
import { libraryNames, readCatalogue } from './catalogue-file.js';

const isPlain = (name) => !/[*{]/.test(name);

/** One element for each way to write each of a tag's props, events and slots. A group's entry is used once. */
function usesOf(name, tag, seen) {
  const fresh = (part) =>
    [...tag[part]].filter(([key, changes]) => {
      const identity = JSON.stringify([part, key, changes, tag.changes]);
      return isPlain(key) && !seen.has(identity) && seen.add(identity);
    });
  const attributes = [
    '',
    ...(tag.model ? ['v-model="given"'] : []),
    ...fresh('props').flatMap(([prop, changes]) => [
      prop,
      `:${prop}="given"`,
      ...changes.flatMap(({ values = {} }) => Object.keys(values).filter(isPlain)).map((value) => `${prop}="${value}"`),
    ]),
    ...fresh('events').map(([event]) => `@${event}="heard"`),
  ];
  return [
    ...attributes.map((attribute) => `<${name} ${attribute}>x</${name}>`),
    ...fresh('slots').map(([slot]) => `<${name}><template #${slot}="scope">x</template></${name}>`),
  ];
}

for (const library of libraryNames) {
  test(`the fixes of ${library} settle in one run`, () => {
    const seen = new Set();
    const files = { 'package.json': manifestWith(library) };
    for (const [name, tag] of readCatalogue(library).tags) {
      files[`src/use-${name}.vue`] = `<template>\n<div>\n${usesOf(name, tag, seen).join('\n')}\n</div>\n</template>\n`;
    }
    const { folder, run, records } = project(files);
    const fix = (...flags) => {
      run(['fix', '--write', '--unsafe', ...flags, '.']);
      return readProject(folder);
    };
    const aboutLibrary = () =>
      findingsOf(records(['audit', '--all', '.'])).filter(({ rule }) => rule.startsWith('library-'));

    assert.ok(aboutLibrary().length > 0, 'the file is read');
    assert.deepEqual(fix('--keep-vue2'), files, 'none of the fixes runs on Vue 2');
    const once = fix();
    assert.deepEqual(
      aboutLibrary()
        .filter(({ fix }) => fix)
        .map(({ file, message }) => `${file}: ${message}`),
      [],
    );

    const switched = { ...once, 'package.json': manifestWith(library, 3) };
    writeProject(folder, switched);
    assert.deepEqual(fix('--force'), switched);
  });
}
