import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ambiguousList, deepText, nestedChains } from '../../tools/shapes/refusals.js';
import { nest, repeat } from '../../tools/shapes/repeat.js';
import { parseRecords, project } from '../support/run-vtc.js';

const compilingCommands = [
  ['ast', '--stage', 'transform'],
  ['compile'],
  ['diff'],
  ['audit'],
  ['explain'],
  ['optimize', '--all'],
];
const allCommands = [['tokens'], ...compilingCommands];
const inComponent = (template) => `<template>${template}</template>`;

const limits = [
  {
    name: 'file size limit of 16 MiB',
    value: 16 * 2 ** 20,
    commands: allCommands,
    make: (size) => `<p/>${' '.repeat(size - 4)}`,
    makeComponent: (size) => inComponent('<p/>').padEnd(size),
  },
  {
    name: 'element depth limit of 256',
    value: 256,
    commands: compilingCommands,
    make: (depth) => nest(depth, '<b>', 'x', '</b>'),
  },
  {
    name: 'expression nesting limit of 128',
    value: 128,
    commands: [['compile'], ['diff'], ['audit'], ['explain'], ['optimize']],
    make: (depth) => `<p :id="${nest(depth, '[', 'a', ']')}"/>`,
  },
  {
    name: 'limit of 1,024 attributes',
    value: 1024,
    commands: allCommands,
    make: (count) => `<p ${repeat(count, 'a§="b" ')}/>`,
  },
  {
    name: 'limit of 1,024 branches',
    value: 1024,
    commands: compilingCommands,
    make: (count) => `<div><p v-if="a"/>${repeat(count - 1, '<p v-else-if="a§"/>')}</div>`,
  },
];

for (const { name, value, commands, make, makeComponent = (size) => inComponent(make(size)) } of limits) {
  test(`the ${name} is reached, and one more is refused while other files go on`, () => {
    const files = {
      'at.html': make(value),
      'past.html': make(value + 1),
      'at.vue': makeComponent(value),
      'past.vue': makeComponent(value + 1),
    };
    const { run } = project(files);
    for (const command of commands) {
      const { status, stdout } = run([...command, '--format', 'jsonl', ...Object.keys(files)]);
      const records = parseRecords(stdout);
      assert.equal(status, 1, command[0]);
      assert.deepEqual(new Set(records.map(({ file }) => file)), new Set(Object.keys(files)), command[0]);
      for (const record of records) {
        const outcome = record.status === 'failed' ? record.reason : 'accepted';
        const expected = record.file.startsWith('past') ? name : 'accepted';
        assert.ok(outcome.includes(expected), `${command[0]} ${record.target ?? ''} ${record.file}: ${outcome}`);
      }
    }
    const { status, stderr } = run(['fix', 'past.vue']);
    assert.equal(status, 1);
    assert.ok(stderr.includes(name), stderr);
  });
}

test('a flat chain of 150,000 operators is not nesting', () => {
  const { records } = project({ 'flat.html': `<p>{{ a${'+a'.repeat(150_000)} }}</p>` });
  const [vue2, vue3] = records(['compile', 'flat.html']);
  assert.deepEqual([vue2.errors, vue3.errors], [[], []]);
  assert.equal(vue3.code.split('_ctx.a').length - 1, 150_001);
});

/** The reason why Vue 3's record is refused; empty if it is not. */
function vue3Refusal(command, template, configuration = {}) {
  const { records } = project({ 'a.html': template, 'vtc.yaml': JSON.stringify(configuration) });
  return records([...command, '--target', 'v3', 'a.html'])[0].reason ?? '';
}

test('TypeScript may backtrack in proportion to the length of the code, and no more', () => {
  assert.equal(vue3Refusal(['compile'], `<p :id="[${repeat(20_000, '(a < b), ')}]"/>`), '');
  assert.match(vue3Refusal(['compile'], ambiguousList(100)), /TypeScript backtracking limit/);
});

test('assignments to variables of the setup nest to 8, and no deeper', () => {
  const configuration = { v3: { inline: true, bindingMetadata: { a: 'setup-let' } } };
  const refusalAt = (depth) => vue3Refusal(['compile'], `<p @click="${'a = '.repeat(depth)}1"/>`, configuration);
  assert.equal(refusalAt(8), '');
  assert.match(refusalAt(9), /limit of 8/);
});

test('a small, deep template cannot ask for more than 256 MiB of code or of tree', () => {
  assert.match(vue3Refusal(['compile'], nestedChains()), /generated code is over the limit of 256 MiB/);
  assert.match(vue3Refusal(['ast'], deepText()), /printed tree or token list is over the limit of 256 MiB/);
});

test('a long key that each v-once repeats is refused at the limit of the generated code', () => {
  const template = `<div><p v-for="a in b" :key="${'a'.repeat(2 ** 20)}">${'<b v-once/>'.repeat(5000)}</p></div>`;
  const [record] = project({ 'once.html': template }).records(['compile', '--target', 'v2', 'once.html']);
  assert.match(record.reason, /limit of 256 MiB/);
});
