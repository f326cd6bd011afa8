import assert from 'node:assert/strict';
import { test } from 'node:test';
import { nest, repeat } from '../../tools/shapes/repeat.js';
import { parseRecords, project } from '../support/run-vtc.js';

const compilingCommands = [['ast', '--stage', 'transform'], ['compile'], ['diff'], ['audit'], ['explain'], ['optimize']];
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
