// A patch reads as a person would have written it. What it does on the runtimes is tested in tests/apps.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { format } from 'prettier';
import { auditProject, fixProject } from '../support/audit.js';
import { project } from '../support/run-vtc.js';

const lines = (...all) => `${all.join('\n')}\n`;
const page = (...inside) =>
  lines('<template>', '  <div>', ...inside.map((line) => `    ${line}`), '  </div>', '</template>');
const script = (...code) => lines('', '<script>', ...code, '</script>');
const withKid = (options = '') =>
  script("import Kid from './Kid.vue'", `export default { components: { Kid }${options} }`);

for (const [name, respell] of Object.entries({
  spaces: (text) => text,
  'tabs and CRLF': (text) => text.replaceAll('  ', '\t').replaceAll('\n', '\r\n'),
})) {
  test(`what is wrapped is indented, and what is unwrapped no longer is, with ${name}`, () => {
    const before = page(
      '<p v-for="n in 3" v-if="n > 1" :key="n">',
      '  <b>{{ n }}</b>',
      '</p>',
      '<template>',
      '  <hr>',
      '</template>',
    );
    const after = page(
      '<template v-for="n in 3" :key="n">',
      '  <p v-if="n > 1">',
      '    <b>{{ n }}</b>',
      '  </p>',
      '</template>',
      '<hr>',
    );
    assert.equal(fixProject({ 'App.vue': respell(before) })['App.vue'], respell(after));
  });
}

test('a changed tag keeps the order of attributes only where its template has one', () => {
  const kid = script("export default { props: ['page', 'size'] }");
  const tag = '<Kid title="a" :page.sync="page" :size.sync="size" />';
  const fixed = (...inside) => fixProject({ 'App.vue': page(...inside) + withKid(), 'Kid.vue': kid })['App.vue'];
  assert.match(fixed(tag), /<Kid v-model:page="page" v-model:size="size" title="a" \/>/);
  assert.match(fixed(tag, '<hr title="b" v-if="on">'), /<Kid title="a" v-model:page="page" v-model:size="size" \/>/);
});

test('a file that Prettier accepts still is after its tags grow and shrink', async () => {
  const formatted = (text) => format(text, { parser: 'vue', trailingComma: 'es5' });
  const before = await formatted(
    page(
      '<transition-group name="a-rather-long-name" class="and-a-class-to-fill-it">',
      '<hr key="1" />',
      '</transition-group>',
      '<input v-for="row in rows" v-if="row.isShown" :key="row.id" :value="row.title" type="text" />',
      '<img :src="theAddressOfThePictureThatThisRowShows | resize(widthOfPage)" />',
      '<li class="the-class-of-this-row">{{ title }} {{ size | resize(10000) }}</li>',
      '<span class="the-class-of-the-size-label-text">{{ size | resize(1) }}</span>',
    ),
  );
  const main = "import Vue from 'vue'\nVue.filter('resize', String)\n";
  const after = fixProject({ 'App.vue': before, 'main.js': main, '.prettierrc': '{}' })['App.vue'];
  assert.doesNotMatch(after, /\| resize/);
  assert.equal(after, await formatted(after));
});

test('filters become methods where methods belong, with their comments', () => {
  const files = {
    'App.vue':
      page('<p>{{ date | date }}</p>') +
      script(
        'export default {',
        '  filters: {',
        '    // In words.',
        '    date(day) {',
        '      return String(day);',
        '    },',
        '  },',
        '  props: ["date"],',
        '};',
      ),
  };
  assert.equal(
    fixProject(files)['App.vue'],
    page('<p>{{ dateFilter(date) }}</p>') +
      script(
        'export default {',
        '  props: ["date"],',
        '  methods: {',
        '    // In words.',
        '    dateFilter(day) {',
        '      return String(day);',
        '    },',
        '  },',
        '};',
      ),
  );
});

test('a global filter is migrated where it is registered, or not at all', () => {
  const files = {
    'package.json': '{ "dependencies": { "vue": "^2.7.0" } }',
    'src/views/App.vue': page('<p>{{ 1 | price }}</p>'),
    'src/filters.js': lines("const Vue = require('vue')", "Vue.filter('price', String)"),
  };
  const fixed = fixProject(files, '--keep-vue2');
  assert.equal(fixed['src/views/App.vue'], page('<p>{{ $filters.price(1) }}</p>'));
  assert.equal(
    fixed['src/filters.js'],
    lines("const Vue = require('vue')", 'Vue.prototype.$filters = {', '  price: String', '}'),
  );
  assert.equal(project(files).run(['fix', 'src/views']).stdout, '');
});

test('v-model moves into the child, and its callers stay as they are', () => {
  const files = {
    'App.vue': page('<Kid v-model="word" />') + withKid(", data: () => ({ word: '' })"),
    'Kid.vue':
      page(`<a @click="$emit('input', value + 1)">Add</a>`) + script('export default {', "  props: ['value']", '}'),
  };
  assert.deepEqual(fixProject(files), {
    'App.vue': files['App.vue'],
    'Kid.vue':
      page(`<a @click="$emit('update:modelValue', modelValue + 1)">Add</a>`) +
      script(
        'export default {',
        '  model: {',
        "    prop: 'modelValue',",
        "    event: 'update:modelValue'",
        '  },',
        "  props: ['modelValue'],",
        "  emits: ['update:modelValue']",
        '}',
      ),
  });
});

test('classes and styles stay in their order where it cannot matter', () => {
  const files = {
    'App.vue':
      page('<p :class="{ on }" class="row" :style="box" style="color: red" />') +
      script('export default { computed: { box: () => ({ top: 0 }) } }'),
  };
  assert.deepEqual(fixProject(files, '--unsafe'), files);
});

test('`:disabled="false"` is a warning only where something tests for the attribute', () => {
  const severities = (more) =>
    auditProject({ 'App.vue': page('<a :disabled="false" />'), ...more }).map(({ severity }) => severity);
  assert.deepEqual(severities({}), ['info']);
  assert.deepEqual(severities({ 'site.css': 'a[disabled] { opacity: 0.5 }' }), ['warning']);
});

for (const [name, tag, kid] of [
  ['.native', '<Kid @click.native="go" />', page('<b>Go</b>')],
  ['$listeners', '<Kid @click="go" />', '<template><button v-on="$listeners" /></template>\n'],
  ['.sync on an unknown tag', '<Sheet :visible.sync="open" />', page('<hr>')],
]) {
  test(`the fix of ${name} raises no new finding`, () => {
    const files = { 'App.vue': page(tag) + withKid(), 'Kid.vue': kid };
    const fixed = fixProject(files, '--unsafe');
    assert.notDeepEqual(fixed, files);
    assert.deepEqual(auditProject(fixed), []);
  });
}

test('.sync on an unknown tag is not safe', () => {
  const files = { 'App.vue': page('<Sheet :visible.sync="open" />') };
  assert.deepEqual(fixProject(files), files);
});

test('the summary names the packages to install', () => {
  const { run } = project({
    'package.json': '{ "dependencies": { "vue": "^2.7.0", "element-ui": "^2.15.0" } }',
    'App.vue': page('<el-button icon="el-icon-edit" />'),
  });
  assert.match(run(['fix', '.']).stderr, /npm install @element-plus\/icons-vue\n/);
});
