import assert from 'node:assert/strict';
import { test } from 'node:test';
import { findingsOf } from '../support/audit.js';
import { project } from '../support/run-vtc.js';

// One finding of each kind of work: safe, unsafe and by hand.
const files = {
  'App.vue': `<template>
  <div>
    <b>Stock</b></i>
    <input type="number" v-model="count">
    <Ledger inline-template><b>Plain</b></Ledger>
  </div>
</template>
`,
};
const { run, records } = project(files);
const [{ advice }] = records(['rules', 'inline-template']);

test('every rule has advice, so no finding lacks both that and a fix', () => {
  assert.deepEqual(
    records(['rules']).flatMap((rule) => (rule.advice ? [] : [rule.id])),
    [],
  );
});

test('a fix is unsafe if one that it goes with is', () => {
  const grouped = project({
    'App.vue': '<template><p>{{ 1 | price }}</p></template>',
    'main.js': "import Vue from 'vue'\nfor (const { name, run } of window.filters) Vue.filter(name, run)\n",
  });
  const findings = findingsOf(grouped.records(['audit', '--rule', 'filter,filter-definition', '.']));
  assert.deepEqual(
    findings.map(({ fix }) => fix.safe),
    [false, false],
  );
});

test('only a finding without a fix has advice', () => {
  assert.deepEqual(
    findingsOf(records(['audit', '.'])).map((finding) => [finding.rule, 'fix' in finding, finding.advice]),
    [
      ['stray-end-tag', true, undefined],
      ['v-model-number-input', true, undefined],
      ['inline-template', false, advice],
    ],
  );
});

for (const args of [
  ...['text', 'markdown', 'html', 'sarif', 'github'].map((format) => ['audit', '.', '--format', format]),
  ['rules', 'inline-template'],
  ['rules', '--format', 'markdown'],
]) {
  test(`vtc ${args.join(' ')} shows the advice`, () => {
    assert.match(run(args).stdout, /Move the content into the component/);
  });
}

test('vtc fix gives the advice for what it leaves', () => {
  assert.match(run(['fix', '.']).stderr, /\[inline-template\]\n +Move the content[^]*1 finding to change by hand/);
});

for (const format of ['text', 'markdown']) {
  test(`--summary counts the work as ${format}, without the findings`, () => {
    const { status, stdout } = run(['audit', '--summary', '--format', format, '.']);
    assert.equal(status, 1);
    assert.match(stdout, /1 safe \(.*\), 1 unsafe \(.*\), 1 by hand/);
    assert.match(stdout, /Safe.*Unsafe.*By hand[^]*inline-template/);
    assert.doesNotMatch(stdout, /Vue 2:|## Findings\n/);
  });
}

test('--summary is refused for a format that has none', () => {
  const { status, stderr } = run(['audit', '--summary', '--format', 'sarif', '.']);
  assert.equal(status, 2);
  assert.match(stderr, /--summary goes with/);
});
