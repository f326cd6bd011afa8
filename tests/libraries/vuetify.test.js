// Holds the rest of Vuetify's catalogue against the real packages: utility classes, selectors and modules.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { test } from 'node:test';
import { runtimeFolder } from '../../tools/apps/libraries.js';
import { fixProject } from '../support/audit.js';
import { manifestWith } from '../support/libraries.js';
import { readCatalogue } from './catalogue-file.js';
import { packageFile } from './surfaces.js';

const { file, findIn } = readCatalogue('vuetify');
const matchesOf = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, match]) => match))];
const classesOf = (version) => matchesOf(packageFile(version, 'vuetify/dist/vuetify.css'), /\.([a-z][\w-]*)/g);
const [before, after] = [classesOf(2), new Set(classesOf(3))];
const fixed = (name, text) => fixProject({ 'package.json': manifestWith('vuetify'), [name]: text }, '--unsafe')[name];

test('each utility class that is renamed becomes one that exists', () => {
  // The theme's stylesheet, which is made at run time, has its colours. No radius is `xxl` any more.
  const isStatic = (name) => !/^(primary|secondary|accent|error|info|success|warning|theme--)|xxl$/.test(name);
  const old = before.filter((name) => isStatic(name) && findIn(file.classes)(name)?.[0].to);
  const elements = [...old, 'red darken-2', 'red--text text--darken-2'].map((name) => `<i class="${name}" />`);
  const result = fixed('A.vue', `<template><p>${elements.join('\n')}</p></template>`);
  assert.ok(old.length > 100);
  assert.deepEqual(
    matchesOf(result, /class="(.+?)"/g)
      .flatMap((list) => list.split(' '))
      .filter((name) => !after.has(name)),
    [],
  );
});

test('no class of the successor is taken for an old one, and each new selector exists', () => {
  const [utility, selector] = [findIn(file.classes), findIn(file.selectors)];
  assert.deepEqual(
    [...after].filter((name) => utility(name) || (selector(name) && !selector(name)[0].ambiguous)),
    [],
  );
  const renamed = Object.values(file.selectors).map((change) => change.to ?? change);
  const script = packageFile(3, 'vuetify/dist/vuetify.js');
  const exists = (name) => after.has(name) || new RegExp(`['"\`]${name}['"\`]`).test(script);
  assert.deepEqual(
    renamed
      .filter((to) => typeof to === 'string' && !to.includes('{'))
      .flatMap((to) => to.split(/[. >]+/))
      .filter((name) => !exists(name)),
    [],
  );
});

test('the modules that imports move to exist', () => {
  const result = fixed(
    'a.js',
    `import colors from 'vuetify/lib/util/colors'
import de from 'vuetify/es5/locale/de'
import zh from 'vuetify/lib/locale/zh-Hans'
import { fr } from 'vuetify/src/locale'
import Touch from 'vuetify/lib/directives/touch'
import { VBtn, VSimpleTable } from 'vuetify/lib'
import { Ripple } from 'vuetify/lib'
import 'vuetify/src/styles/main.sass'
`,
  );
  const { resolve } = createRequire(join(runtimeFolder(3), 'any.js'));
  const requests = matchesOf(result, /'(.+?)'/g);
  assert.equal(requests.length, 8);
  for (const request of requests) assert.doesNotThrow(() => resolve(request), request);
  assert.match(result, /\{ VBtn, VTable as VSimpleTable \} from 'vuetify\/components'/);
});
