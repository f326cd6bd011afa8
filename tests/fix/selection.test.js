// Which fixes are applied, and what the run says of the others.
import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readProject } from '../support/project-files.js';
import { project, runUnprivileged } from '../support/run-vtc.js';

const component = (template, options = '', imports = '') =>
  `<template>${template}</template>\n<script>\n${imports}export default {\n  ${options}\n}\n</script>\n`;

const mixed = {
  'App.vue': component(
    `<div>
      <b v-if="$scopedSlots.icon"></b></i>
      <p :draggable="title">a</p>
    </div>`,
    'props: ["title"],',
  ),
};

function rulesFixed(files, ...flags) {
  const records = project(files).records(['fix', ...flags, '.']);
  return [...new Set(records.flatMap(({ fixed }) => fixed.map(({ rule }) => rule)))].sort();
}

test('the flags choose the fixes', () => {
  assert.deepEqual(rulesFixed(mixed), ['scoped-slots', 'stray-end-tag']);
  assert.deepEqual(rulesFixed(mixed, '--keep-vue2'), ['stray-end-tag']);
  assert.deepEqual(rulesFixed(mixed, '--rule', 'scoped-slots'), ['scoped-slots']);
  assert.deepEqual(rulesFixed(mixed, '--unsafe'), ['enumerated-attribute', 'scoped-slots', 'stray-end-tag']);
});

test('the fix of an info finding needs --unsafe or --rule, and that of a rule that is off needs --rule', () => {
  const withLevel = (level) => ({ 'a.html': '<p></i></p>', 'vtc.yaml': `rules: { stray-end-tag: ${level} }` });
  assert.deepEqual(rulesFixed(withLevel('info')), []);
  assert.deepEqual(rulesFixed(withLevel('info'), '--unsafe'), ['stray-end-tag']);
  assert.deepEqual(rulesFixed(withLevel('info'), '--rule', 'stray-end-tag'), ['stray-end-tag']);
  assert.deepEqual(rulesFixed(withLevel('off'), '--unsafe'), []);
  assert.deepEqual(rulesFixed(withLevel('off'), '--rule', 'stray-end-tag'), ['stray-end-tag']);
});

test('a fix that may lose something needs --unsafe, where its harmless twin does not', () => {
  const branches = (content) =>
    component(`<div><p v-if="a" key="k">${content}</p><p v-else key="k">${content}</p></div>`);
  const functional = (classes) => component(`<p :class="${classes}"/>`).replace('<template>', '<template functional>');
  const model = (value) => component(`<input v-model="a ? ${value} : c.d">`);
  const twins = {
    'same-key-on-branches': [branches('<b>a</b>'), branches('<b><input></b>')],
    'functional-template': [functional('[data.class, data.staticClass]'), functional('data.staticClass')],
    'v-model-on-condition': [model("'b'"), model('b')],
  };
  const caller = component('<Item :class="a"/>', 'components: { Item },', "import Item from './Item.vue'\n");
  const called = (item) => ({ 'App.vue': caller, 'Item.vue': item });
  for (const [rule, [harmless, risky]] of Object.entries(twins)) {
    assert.deepEqual(rulesFixed(called(harmless)), [rule]);
    assert.deepEqual(rulesFixed(called(risky)), [], rule);
    assert.deepEqual(rulesFixed(called(risky), '--unsafe'), [rule]);
  }
});

test('a suppressed finding is not fixed', () => {
  assert.deepEqual(rulesFixed({ 'a.html': '<p>\n<!-- vtc-disable-next-line -->\n</i></p>' }), []);
});

test('the run ends with what was fixed, what it assumed and what is left', () => {
  const kept = project(mixed).run(['fix', '--write', '--keep-vue2', '.']);
  assert.equal(kept.status, 1);
  assert.match(kept.stdout, /stray-end-tag +1 +yes\n.*Left for a person.*App\.vue:2:\d+: error: .*\[scoped-slots\]/s);
  assert.match(kept.stdout, /1 finding not fixed: the result would not run on Vue 2\.7/);
  assert.match(
    project(mixed).run(['fix', '--write', '--unsafe', '.']).stdout,
    /Assumptions to check\n {2}.+\n {4}\.\/App\.vue:3:/,
  );
});

test('a project that is already on Vue 3 is left untouched without --force', () => {
  const files = { ...mixed, 'package.json': '{ "dependencies": { "vue": "^3.4.0" } }' };
  const { folder, run } = project(files);
  assert.match(run(['fix', '--write', '--unsafe', '.']).stdout, /already on Vue 3, and --force/);
  assert.deepEqual(readProject(folder), files);
  assert.deepEqual(rulesFixed(files, '--force'), rulesFixed(mixed));
});

const caller = (name) =>
  component(
    '<Field v-model="text" @input="count++" />',
    `name: '${name}', components: { Field }, data: () => ({ text: '', count: 0 }),`,
    "import Field from '../ui/Field.vue'\n",
  );
const contract = {
  'src/ui/Field.vue': component(
    `<input :value="value" @input="$emit('input', $event.target.value)">`,
    "props: ['value'],",
  ),
  'src/one/One.vue': caller('One'),
  'src/two/Two.vue': caller('Two'),
};
const changedFiles = (folder, before) =>
  Object.keys(before).filter((name) => readProject(folder)[name] !== before[name]);

test('files whose edits belong together are written together, or not at all', () => {
  const whole = project(contract);
  whole.run(['fix', '--write', '--unsafe', 'src']);
  const group = changedFiles(whole.folder, contract);
  assert.ok(group.length > 1);

  const { folder } = project(contract);
  for (const name of Object.keys(contract)) {
    chmodSync(join(folder, name, '..'), 0o777);
    chmodSync(join(folder, name), name === group.at(-1) ? 0o444 : 0o666);
  }
  const { status, stderr } = runUnprivileged(folder, ['fix', '--write', '--unsafe', 'src']);
  assert.equal(status, 1);
  assert.match(stderr, /Permission denied; it was not written, nor were the files whose edits belong with it/);
  assert.deepEqual(changedFiles(folder, contract), []);
});

test('no file outside the given paths is edited', () => {
  const { folder, run } = project(contract);
  run(['fix', '--write', '--unsafe', 'src/one']);
  assert.deepEqual(
    changedFiles(folder, contract).filter((name) => !name.startsWith('src/one/')),
    [],
  );
});
