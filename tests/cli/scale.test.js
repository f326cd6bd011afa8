import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { linkCopies, measureMemory } from '../../tools/scale/process.js';
import { binary, project } from '../support/run-vtc.js';

const component = `<template><ul>${'<li :title="a" @click="b">{{ c }}</li>'.repeat(20)}</ul></template>
<script>export default { props: ['a', 'c'], methods: { b() { this.$emit('pick') } } }</script>
<style>${'li { top: 0 }\n'.repeat(500)}</style>`;
const names = Array.from({ length: 200 }, (_, index) => `few/${index % 50}/${index}.vue`);
const { folder, records } = project(Object.fromEntries(names.map((name) => [name, component])));
const copies = 50;
const many = linkCopies(join(folder, 'few'), join(folder, 'many'), copies);

for (const [command, bytesPerFile] of Object.entries({ compile: 1000, audit: 5000 })) {
  test(`vtc ${command} keeps under ${bytesPerFile} bytes for each file`, () => {
    const peak = (path) => measureMemory([binary, command, '--format', 'jsonl', '--jobs', '1', path], folder).megabytes;
    const growth = peak(many) - peak(join(folder, 'few'));
    assert.ok(growth * 1e6 < bytesPerFile * names.length * copies, `${growth} MB`);
  });
}

test('folders that are listed in parallel still come out sorted', () => {
  assert.deepEqual(
    records(['diff', '--jobs', '4', 'few']).map(({ file }) => file),
    names.toSorted(),
  );
});
