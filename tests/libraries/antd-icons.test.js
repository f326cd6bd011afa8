// Holds the catalogue's icons against the real old and new packages.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';
import { fixProject } from '../support/audit.js';
import { manifestWith } from '../support/libraries.js';

const modules = (version) => new URL(`../runtimes/vue${version}/node_modules/`, import.meta.url);
const oldIcons = createRequire(modules(2))('@ant-design/icons/lib/manifest').default;

test('each icon of the old release becomes a component that the new package has', () => {
  const themes = { outline: 'outlined', fill: 'filled', twotone: 'twoTone' };
  const tags = Object.entries(themes).flatMap(([list, theme]) =>
    oldIcons[list].map((name) => `<a-icon type="${name}" theme="${theme}" />`),
  );
  const files = {
    'package.json': manifestWith('ant-design-vue'),
    'A.vue': `<template><p>${tags.join('')}</p></template>`,
  };
  const components = [...fixProject(files)['A.vue'].matchAll(/<([\w-]+)[^>]*\/>/g)].map(([, name]) => name);
  assert.equal(components.length, tags.length);
  const exists = (name) => existsSync(new URL(`@ant-design/icons-vue/lib/icons/${name}.js`, modules(3)));
  assert.deepEqual(
    components.filter((name) => !exists(name)),
    [],
  );
});
