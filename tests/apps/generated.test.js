// A short run of tools/apps/generator. `main.js --show SEED` there shrinks an application that fails.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateApplication } from '../../tools/apps/generator/application.js';
import { isFault, judge } from '../../tools/apps/generator/judge.js';
import { withDefaultFiles } from '../support/app-cases.js';

const SEEDS = Array.from({ length: 60 }, (_, index) => index + 1);

test('safe fixes keep what generated applications do, and most of those are left without a warning', async () => {
  const verdicts = [];
  for await (const verdict of judge(SEEDS.map(generateApplication))) verdicts.push(verdict);
  assert.deepEqual(
    verdicts.flatMap((verdict, index) => (isFault(verdict) ? [`${SEEDS[index]} ${verdict.outcome}`] : [])),
    [],
  );
  assert.ok(verdicts.filter(({ outcome }) => outcome === 'clean').length > 0.6 * SEEDS.length);
});

test('a difference that no finding tells of is a fault', async () => {
  const files = withDefaultFiles({
    'src/App.vue': `<template><p /></template>
      <script>export default { data: () => ({ rows: [] }), mounted() { log('__vue__' in this.$el) } }</script>`,
  });
  assert.equal((await judge([files]).next()).value.outcome, 'differs on Vue 3');
});
