// Code that was written for Vue 3 draws no error or warning from the rules for scripts, styles and libraries.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { auditProject, findingsOf } from '../support/audit.js';
import { project } from '../support/run-vtc.js';

const pathOf = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const manifest = JSON.stringify({ dependencies: { vue: '^3.5.0', 'element-plus': '^2.14.0' } });
const templateRules = readdirSync(pathOf('migration/rules/template'), { recursive: true }).map((name) =>
  basename(name, '.cpp').replaceAll('_', '-'),
);
const problems = (findings) => findings.filter(({ severity }) => severity !== 'info');
const describe = ({ file, rule, message }) => `${file} ${rule}: ${message}`;

for (const name of ['vitepress-1.6.4', 'nuxt-ui-2.22.3']) {
  const source = pathOf(`corpus/real/${name}`);
  test(name, { skip: !existsSync(source) && 'the corpus was not downloaded' }, () => {
    const { folder, records } = project({ 'package.json': manifest });
    cpSync(source, join(folder, 'src'), { recursive: true });
    const audited = records(['audit', '.']);
    assert.ok(audited.length > 40);
    const others = problems(findingsOf(audited)).filter(({ rule }) => !templateRules.includes(rule));
    assert.deepEqual(others.map(describe), []);
  });
}

test('a model of <script setup>, a binding of the same name, and icon names that are only keys', () => {
  const field = `<template><p><input v-model="text" @blur="text = ''" /><b v-for="key in 3" :key>{{ icon.replace('el-icon-', '') }}</b></p></template>
<script setup>
const text = defineModel('text')
const icon = 'el-icon-edit'
</script>`;
  assert.deepEqual(problems(auditProject({ 'package.json': manifest, 'Field.vue': field })).map(describe), []);
});
