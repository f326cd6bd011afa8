// A Vuetify project's styles, compiled by the real Sass against each release.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { compileSass, observeSass } from '../support/vuetify-sass.js';

const manifest = JSON.stringify({
  dependencies: { vue: '^2.7.0', vuetify: '^2.7.0', 'vue-cli-plugin-vuetify': '^2.5.0' },
});
const withStyle = (lang, style, files = {}) => ({
  'package.json': manifest,
  'src/App.vue': `<template><p /></template>\n<style lang="${lang}">${style}</style>\n`,
  ...files,
});
const variables = { 'src/styles/variables.scss': '$gap: 3px;\n$btn-font-weight: 300;\n' };

for (const [name, files] of Object.entries({
  'an indented block with blank lines and CRLF': withStyle(
    'sass',
    '\r\n\r\n\t.a\r\n\t\ttop: 0\r\n\r\n\t.b\r\n\t\ttop: 1px\r\n',
  ),
  "an indented block that reads the project's variable": withStyle('sass', '\n  .a\n    top: $gap\n', variables),
  "Vuetify's variables, without an import": withStyle(
    'scss',
    '.a { color: map-get($red, base); top: $spacer + $gap }',
    variables,
  ),
  "Vuetify's variables, with an import": withStyle(
    'scss',
    `@import '~vuetify/src/styles/styles.sass';\n.a { color: map-get($grey, 'darken-1') }`,
  ),
})) {
  test(`${name} compiles to the same after the fixes`, () => {
    const before = compileSass(files, 'src/App.vue', 2);
    assert.match(observeSass(files, 3), /^throws/);
    assert.equal(compileSass(fixProject(files, '--unsafe'), 'src/App.vue', 3), before);
  });
}

test('a variable in a comment, or one that the file sets itself, needs no import', () => {
  const files = withStyle('scss', '\n// $spacer\n$gap: 1px;\n/* $red */ .a { top: $gap }\n', variables);
  assert.deepEqual(fixProject(files, '--unsafe'), files);
});

test("the project's fonts and sizes reach Vuetify's stylesheet, and a component's variable is named", () => {
  const fixed = fixProject(
    {
      'package.json': manifest,
      'src/sass/variables.scss': `$body-font-family: Cursiva;\n$headings: ('h1': ('size': 41px));\n$btn-font-weight: 300;\n`,
      'src/vuetify.js': `import Vuetify from 'vuetify/lib'\n\nexport default new Vuetify()\n`,
    },
    '--unsafe',
  );
  const [, name] = /import '@(.+)'/.exec(fixed['src/vuetify.js']);
  assert.match(compileSass(fixed, `src${name}`, 3), /\.text-h1 \{\s+font-size: 41px[^}]+font-family: Cursiva/);
  assert.deepEqual(
    auditProject(fixed).map(({ message }) => message),
    ["`$btn-font-weight` no longer reaches Vuetify's styles"],
  );
});
