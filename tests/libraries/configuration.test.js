// A library that a project describes itself, and how vtc knows which libraries an application uses.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { manifestWith } from '../support/libraries.js';
import { project } from '../support/run-vtc.js';

const RELEASES = `old: { title: 'Acme 1', packages: '@acme/ui' }, new: { title: 'Acme 2', packages: '@acme/ui-next' }`;

const withAcme = (library, files) => ({
  'vtc.yaml': 'libraries: [tools/acme.json5]\n',
  'tools/acme.json5': library,
  'package.json': JSON.stringify({ dependencies: { vue: '2.7.16', '@acme/ui': '1.0.0' } }),
  ...files,
});
const template = (markup) => `<template>${markup}</template>\n`;
const aboutLibraries = (files) => auditProject(files).filter(({ rule }) => /^(library|element)-/.test(rule));

test("the manual's example does what it says, however its file is saved", () => {
  const manual = readFileSync(new URL('../../docs/libraries.md', import.meta.url), 'utf8');
  const [, example] = /```json5\n(.*?)```/s.exec(manual);
  const before = `<acme-modal v-model="on" @hide="done"><template #title><AcmeBtn :small="a" large :flat="!b" class="acme-hide-sm" /></template></acme-modal>`;
  const after = `<acme-modal v-model:open="on" @close="done"><template #header><AcmeButton :size="a ? 'small' : 'large'" :raised="!!b" class="acme-hidden-sm" /></template></acme-modal>`;
  for (const saved of [example, `\uFEFF\n// Bibliothèque 图书馆\n${example}\n\n`.replaceAll('\n', '\r\n')]) {
    assert.equal(fixProject(withAcme(saved, { 'A.vue': template(before) }))['A.vue'], template(after));
  }
});

// The entry of <x-a>, what is written, and what it becomes.
const CHANGES = [
  [`props: { old: 'fresh' }`, `:old.sync="a" @update:old="f"`, `v-model:fresh="a" @update:fresh="f"`],
  [`props: { 'old-name': 'new-name' }`, `v-bind:oldName="a"`, `v-bind:newName="a"`],
  [`props: { a: 'v="1"', b: 'v="2"' }`, `b a`, `v="1"`],
  [`props: { a: 'v="1"', b: 'v="2"' }`, `:b="y" :a="x || z"`, `:v="(x || z) ? '1' : y ? '2' : undefined"`],
  [`props: { a: 'v="1"', v: { default: 'v="0"' } }`, `:a="x"`, `:v="x ? '1' : '0'"`],
  [`props: { a: 'v="1"' }`, `id="i" :a="false"`, `id="i"`],
  [`props: { v: { default: 'v="0"' } }`, `id="i"`, `id="i" v="0"`],
  [`props: { a: { not: 'b' } }`, `a`, `:b="false"`],
  [
    `props: { a: { values: { x: 'y', z: null } } }`,
    `:a="c ? 'x' : d ? 'z' : 'w'"`,
    `:a="c ? 'y' : d ? undefined : 'w'"`,
  ],
  [
    `props: { a: 'class="ms-2"', b: 'class="me-2"' }`,
    `class="own" a :b="x"`,
    `class="own ms-2" :class="{ 'me-2': x }"`,
  ],
  [`props: { a: { style: '--tone' } }`, `:style="own" :a="x"`, `:style="[own, { '--tone': x }]"`],
  [`props: { a: { code: 'toDay({})' } }`, `:a="x"`, `:a="toDay(x)"`],
  [`props: { 'xs*': 'cols="*"' }`, `xs12`, `cols="12"`],
  [`props: { a: { spread: { one: 'first', two: null } } }`, `:a="{ one: 1, two: 2 }"`, `:first="1"`],
  [
    `props: { a: { keys: { text: 'title' }, nested: 'sub' } }`,
    `:a="[{ text, sub: [{ 'text': 1 }] }]"`,
    `:a="[{ title: text, sub: [{ 'title': 1 }] }]"`,
  ],
  [`props: { a: [{ when: 'b', to: 'c' }, 'd'] }`, `a`, `d`],
  [`events: { input: 'pick', change: 'pick' }`, `@input="f" @change="g"`, `@pick="f" v-on:pick="g"`],
  [
    `events: { row: { parameters: '(e, { item })', arguments: 'item, e' } }`,
    `@row="f"`,
    `@row="(e, { item }) => f(item, e)"`,
  ],
  [
    `events: { row: { parameters: '(e, { item })', arguments: 'item, e' } }`,
    `@row="x = $event"`,
    `@row="(e, { item }) => x = item"`,
  ],
  [`slots: { default: { scope: { a: 'b' } } }`, `v-slot="{ a, c }"`, `v-slot="{ b: a, c }"`],
  [`slots: { default: { scope: { item: 'item.raw' } } }`, `v-slot="{ item }"`, `v-slot="{ item: { raw: item } }"`],
  [`slots: { default: { positions: 'item index' } }`, `v-slot="row, index"`, `v-slot="{ item: row, index }"`],
];

test('each kind of change gives its result, and leaves that alone', () => {
  const tags = CHANGES.map(([entry], index) => `'x-${index}a': { ${entry} }`);
  const filesOf = (column) =>
    Object.fromEntries(CHANGES.map((change, index) => [`${index}.vue`, template(`<x-${index}a ${change[column]} />`)]));
  const library = `{ ${RELEASES}, tags: { ${tags} } }`;
  const after = withAcme(library, filesOf(2));
  assert.deepEqual(fixProject(withAcme(library, filesOf(1))), after);
  assert.deepEqual(aboutLibraries(after), []);
});

const FAULTS = [
  [`{\n  tags: {`, /2:10: /],
  [`{ tags: {} }`, /1:1: a library needs 'old' and 'new'/],
  [`{ ${RELEASES},\n tag: {} }`, /2:2: unknown key 'tag'/],
  [`{ ${RELEASES},\n tags: { 'x-a': { props: {\n a: { too: 'b' } } } } }`, /3:7: unknown key 'too'/],
  [`{ ${RELEASES},\n tags: { 'x-a': { props: {\n a: 'b="c' } } } }`, /3:5: expected attributes/],
  [`{ ${RELEASES},\n tags: { 'x-a': { props: {\n a: 1 } } } }`, /3:5: expected a text/],
  [`{ ${RELEASES},\n tags: { 'x-a': { use: 'sized' } } }`, /2:24: there is no group 'sized'/],
  [`{ ${RELEASES},\n classes: { 'a-{size}': 'b' } }`, /2:13: 'words' has no list 'size'/],
  [`{ ${RELEASES},\n classes: { a: 'b',\n a: 'c' } }`, /3:2: 'a' is given twice/],
  [`{ ${RELEASES},\n tags: require('./tags') }`, /2:8: expected an object/],
  ['', /1:1: /],
];

test('a faulty file stops the run, with its line and column', () => {
  for (const [library, fault] of FAULTS) {
    const { status, stderr } = project(withAcme(library, { 'A.vue': template('<p />') })).run(['audit', '.']);
    assert.equal(status, 2, library);
    assert.match(stderr, new RegExp(`acme\\.json5:${fault.source}`));
  }
  const { stderr } = project({ 'vtc.yaml': '\nlibraries: [lost.json5]' }).run(['audit', '.']);
  assert.match(stderr, /vtc\.yaml:2:1: lost\.json5: /);
});

const DIALOG = { 'src/A.vue': template('<el-dialog :visible.sync="on" />') };
const rulesOf = (files) =>
  aboutLibraries(files).map(({ rule, severity, certainty }) => `${rule} ${severity} ${certainty}`);

test('a file with the name of a built-in library replaces it', () => {
  const files = {
    ...DIALOG,
    'package.json': manifestWith('element-ui'),
    'vtc.yaml': 'libraries: [element-ui.json5]',
    'element-ui.json5': `{ ${RELEASES.replace('@acme/ui', 'element-ui')}, tags: { 'el-dialog': { props: { visible: 'open' } } } }`,
  };
  assert.equal(fixProject(files)['src/A.vue'], template('<el-dialog v-model:open="on" />'));
});

test('a library is known from package.json, before and after the switch, or from an import', () => {
  const found = ['library-prop error certain'];
  const onlyVue = JSON.stringify({ dependencies: { vue: '2.7.16' } });
  assert.deepEqual(rulesOf({ ...DIALOG, 'package.json': onlyVue }), []);
  assert.deepEqual(rulesOf({ ...DIALOG, 'package.json': manifestWith('element-ui') }), found);
  assert.deepEqual(rulesOf({ ...DIALOG, 'package.json': manifestWith('element-ui', 3) }), found);
  const plugin = `import Element from 'element-ui'\nexport default (Vue) => Vue.use(Element, { locale })`;
  assert.deepEqual(rulesOf({ ...DIALOG, 'package.json': onlyVue, 'src/plugin.js': plugin }), [
    ...found,
    'library-import error certain',
  ]);
});

test('after the switch, what may be meant for the successor is left alone', () => {
  const files = { 'src/A.vue': template('<el-dropdown><el-tooltip :hide-after="5" /></el-dropdown>') };
  assert.deepEqual(rulesOf({ ...files, 'package.json': manifestWith('element-ui') }), [
    'element-layout warning certain',
    'library-prop warning certain',
    'library-prop error certain',
  ]);
  assert.deepEqual(rulesOf({ ...files, 'package.json': manifestWith('element-ui', 3) }), [
    'library-prop info possible',
  ]);
});

test("another package's component of the same name is not the library's", () => {
  const script = `<script>\nimport ElDialog from 'other-dialog'\nexport default { components: { ElDialog } }\n</script>`;
  assert.deepEqual(
    rulesOf({ 'package.json': manifestWith('element-ui'), 'src/A.vue': DIALOG['src/A.vue'] + script }),
    [],
  );
});

test('a class component in TypeScript gets its icons, types and options', () => {
  const before = `<template>
  <el-date-picker :picker-options="options" prefix-icon="el-icon-time" />
</template>
<script lang="ts">
import { Component, Vue } from 'vue-property-decorator'
import { Form } from 'element-ui'

@Component
export default class extends Vue {
  private options = { disabledDate: (day: Date) => day.getDay() === 0 }

  form?: Form
}
</script>
`;
  const files = { 'package.json': manifestWith('element-ui'), 'src/A.vue': before };
  const after = fixProject(files, '--unsafe', '--rule=library-prop', '--rule=library-icon', '--rule=library-import')[
    'src/A.vue'
  ];
  assert.match(after, /<el-date-picker :disabled-date="options.disabledDate" :prefix-icon="ClockIcon" \/>/);
  assert.match(after, /import \{ FormInstance as Form \} from 'element-plus'\nimport \{ Clock as ClockIcon \} from/);
  assert.match(after, /form\?: Form\n\n {2}get ClockIcon\(\) \{\n {4}return ClockIcon\n {2}\}\n\}/);
});
