// Uses everything that each catalogue names, and checks that the fixes apply and then leave the result alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Random } from '../../tools/generator/random.js';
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

test('props and listeners in any mix are rewritten without a collision', () => {
  const random = new Random(15);
  const tags = [...readCatalogue('element-ui').tags].filter(([, tag]) => tag.props.size > 2);
  const others = ['class="own"', ':class="own"', 'style="top: 0"', ':style="own"', 'v-model="given"', 'v-if="given"'];
  function elementOf([name, tag]) {
    const props = [...tag.props].filter(([prop]) => isPlain(prop));
    const forms = props.map(([prop, [{ icon, values = {} }]]) => {
      const text = icon ? 'el-icon-edit' : (Object.keys(values)[0] ?? 'text');
      return random.pick([
        prop,
        `${prop}="${text}"`,
        `:${prop}="given"`,
        `:${prop}='given ? "${text}" : null'`,
        `:${prop}.sync="given"`,
      ]);
    });
    const listeners = [...tag.events.keys()].map((event) => `@${event}${random.pick(['', '.native'])}="heard"`);
    const attributes = new Set(Array.from({ length: 5 }, () => random.pick([...forms, ...listeners, ...others])));
    return `<${name} ${[...attributes].join(random.pick([' ', '\n  ']))}${random.pick([' />', `>x</${name}>`])}`;
  }
  const files = { 'package.json': manifestWith('element-ui') };
  for (let index = 0; index < 30; index++) {
    const elements = Array.from({ length: 10 }, () => elementOf(random.pick(tags)));
    files[`${index}.vue`] = `<template>\n<div>\n${elements.join('\n')}\n</div>\n</template>\n`;
  }
  const { folder, run, records } = project(files);
  run(['fix', '--write', '--unsafe', '.']);
  const after = readProject(folder);
  const isLeft = ({ rule, fix }) => rule === 'compile-error' || (fix && /^(library|element)-/.test(rule));
  assert.notDeepEqual(after, files);
  assert.deepEqual(
    findingsOf(records(['audit', '--all', '.']))
      .filter(isLeft)
      .map(({ file, start, message }) => `${message}: ${after[file].split('\n')[start.line - 1]}`),
    [],
  );
});
