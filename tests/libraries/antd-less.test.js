// Holds the variables that take the place of the library's Less against the real old package.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { runtimeFolder } from '../../tools/apps/libraries.js';
import { auditProject, fixProject } from '../support/audit.js';
import { compileLess } from '../support/less.js';
import { manifestWith } from '../support/libraries.js';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';

const modules = join(runtimeFolder(2), 'node_modules');
const THEME = 'ant-design-vue/lib/style/themes/default';
const VARIABLES = 'src/antd-variables.less';
const withLibrary = (files) => ({ 'package.json': manifestWith('ant-design-vue'), ...files });

async function declarationsOf(text) {
  const css = await compileLess({ 'a.less': text }, 'a.less', 2);
  return css.slice(css.indexOf('a {'));
}

test('each variable gets its old value, or a finding that names it', async () => {
  const sources = [`${THEME}.less`, `${THEME}/../../color/colors.less`].map((file) => join(modules, file));
  const names = sources.flatMap((file) => readFileSync(file, 'utf8').match(/(?<=^@)[\w-]+(?=:)/gm));
  const rule = (list) => `a {\n${list.map((name) => `  ${name}: @${name};\n`).join('')}}\n`;
  const fixed = fixProject(withLibrary({ 'src/a.less': `@import '~${THEME}';\n${rule(names)}` }), '--unsafe');

  const declared = fixed[VARIABLES].match(/(?<=^@)[\w-]+/gm);
  assert.ok(declared.includes('primary-color') && declared.includes('red-10'));
  assert.equal(
    await declarationsOf(fixed[VARIABLES] + rule(declared)),
    await declarationsOf(`@import '${THEME}';${rule(declared)}`),
  );
  const named = auditProject(fixed).map(({ message }) => /`@(.+)`/.exec(message)[1]);
  assert.deepEqual(
    names.filter((name) => !declared.includes(name) && !named.includes(name)),
    [],
  );
});

test('one file holds what all styles use, and a whole theme is followed by it', () => {
  const files = withLibrary({
    'src/theme/all.less': `@import '~ant-design-vue/dist/antd.less';\n`,
    'src/App.vue': `<template><p /></template>\n<style lang="less">\n@import "~${THEME}.less";\n.@{ant-prefix}-btn { color: @link-color }\n</style>\n`,
  });
  const fixed = fixProject(files, '--unsafe');
  assert.match(fixed['src/App.vue'], /@import ".\/antd-variables.less";/);
  assert.equal(
    fixed['src/theme/all.less'],
    `@import '~ant-design-vue/dist/reset.css';\n@import '../antd-variables.less';\n`,
  );
  assert.deepEqual(fixed[VARIABLES].match(/^@[\w-]+/gm), ['@ant-prefix', '@blue-6', '@link-color', '@primary-color']);
  assert.deepEqual(fixProject(fixed, '--unsafe'), fixed);
});

const oneSheet = withLibrary({ 'src/a.less': `@import '~${THEME}';\na { color: @white }\n` });

test('a patch adds the file, and nothing is written without --write', () => {
  const { folder, run } = project(oneSheet);
  assert.match(run(['fix', '--unsafe', '.']).stdout, /^--- \/dev\/null\n\+\+\+ b\/src\/antd-variables.less\n@@ -0,0 /m);
  assert.deepEqual(readProject(folder), oneSheet);
});

test("a file of the user's with that name is left alone, and the finding stays", () => {
  const files = { ...oneSheet, [VARIABLES]: '@mine: 1px;\n' };
  assert.deepEqual(fixProject(files, '--unsafe'), files);
  assert.deepEqual(
    auditProject(files).map(({ rule }) => rule),
    ['antd-less-variables'],
  );
});

test('the file is not added outside the given paths', () => {
  const { folder, run } = project(oneSheet);
  run(['fix', '--write', '--unsafe', 'src/a.less']);
  assert.deepEqual(readProject(folder), oneSheet);
});
