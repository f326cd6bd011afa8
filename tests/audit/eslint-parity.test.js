// Whatever eslint-plugin-vue's deprecation rules report in a template, the audit reports at the same place.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Linter } from 'eslint';
import vue from 'eslint-plugin-vue';
import * as parser from 'vue-eslint-parser';
import { projectRoot } from '../../tools/oracle/cases.js';
import { auditProject } from '../support/audit.js';
import { readProject } from '../support/project-files.js';

const COUNTERPARTS = {
  'no-deprecated-delete-set': 'set-and-delete',
  'no-deprecated-dollar-listeners-api': 'listeners-object',
  'no-deprecated-dollar-scopedslots-api': 'scoped-slots',
  'no-deprecated-filter': 'filter',
  'no-deprecated-functional-template': 'functional-template',
  'no-deprecated-html-element-is': 'is-attribute',
  'no-deprecated-inline-template': 'inline-template',
  'no-deprecated-router-link-tag-prop': 'router-link-tag',
  'no-deprecated-scope-attribute': 'slot-scope-attribute',
  'no-deprecated-slot-attribute': 'slot-attribute',
  'no-deprecated-slot-scope-attribute': 'slot-scope-attribute',
  'no-deprecated-v-bind-sync': 'sync-modifier',
  'no-deprecated-v-is': 'is-attribute',
  'no-deprecated-v-on-native-modifier': 'native-modifier',
  'no-deprecated-v-on-number-modifiers': 'key-code-modifier',
  'no-v-for-template-key-on-child': 'template-v-for-key',
};

const config = {
  files: ['**/*.vue'],
  plugins: { vue },
  languageOptions: { parser },
  linterOptions: { noInlineConfig: true },
  rules: Object.fromEntries(Object.keys(COUNTERPARTS).map((name) => [`vue/${name}`, 'error'])),
};

// Scripts and styles are blanked, so that only templates are compared and TypeScript needs no parser.
const templateOnly = (source) => source.replace(/^<(script|style)\b.*?<\/\1>/gms, (block) => block.replace(/.+/g, ''));

/** How many places ESLint reports, and those at which no finding of the matching rule starts. */
function compare(files) {
  const places = new Set(
    auditProject(files).map(({ file, rule, start }) => `${file}:${start.line}:${start.column} ${rule}`),
  );
  const linter = new Linter();
  const reported = Object.entries(files).flatMap(([file, source]) =>
    linter
      .verify(templateOnly(source), config, file)
      .filter(({ ruleId }) => ruleId)
      .map(({ ruleId, line, column }) => `${file}:${line}:${column} ${COUNTERPARTS[ruleId.slice('vue/'.length)]}`),
  );
  return { count: reported.length, missed: reported.filter((place) => !places.has(place)) };
}

test('each deprecation is found at the place where ESLint finds it', () => {
  const { count, missed } = compare({
    'Functional.vue': '<template functional><p/></template>',
    'App.vue': `<template>
  <main @click="$set(row, 'id', 1); $delete(row, 'id')" v-on="$listeners" :title="name | upper" @click.13="go">
    {{ $scopedSlots.row }} {{ name | upper | trim(2) }}
    <tr is="Row" /><tr :is="row" /><tr v-is="'Row'" />
    <Row inline-template :size.sync="size" v-bind.sync="box" @click.native="go" @keyup.native.13="go" />
    <a @click.native="go" :title.sync="name"><b slot="end" /></a>
    <router-link tag="li" /><RouterLink :tag="tag" />
    <Row><template scope="a" /><b :slot="name" slot-scope="b" /><template slot /></Row>
    <template v-for="row in rows"><dt :key="row.id" /><dd v-bind:key="row.name" /></template>
  </main>
</template>`,
  });
  assert.ok(count >= 25);
  assert.deepEqual(missed, []);
});

const corpus = join(projectRoot, 'corpus/real/');

test('so is every one in the real corpus', { skip: !existsSync(corpus) && 'corpus/real is not fetched' }, (t) => {
  const components = Object.entries(readProject(corpus)).filter(([name]) => name.endsWith('.vue'));
  const { count, missed } = compare(Object.fromEntries(components));
  t.diagnostic(`${count - missed.length} of ${count} places`);
  assert.ok(count > 0);
  assert.deepEqual(missed, []);
});
