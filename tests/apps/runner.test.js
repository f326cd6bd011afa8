// The other tests of applications are only as good as what runs them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { runApplication } from '../../tools/apps/run.js';
import { readCases, withDefaultFiles } from '../support/app-cases.js';

for (const { id, files, probe } of readCases('runner')) {
  test(`${id} runs on both versions`, async () => {
    for (const version of [2, 3]) {
      const { seen, error } = await runApplication(files, version, { probe });
      assert.deepEqual(error ?? seen, ['works'], `Vue ${version}`);
    }
  });
}

for (const [place, options] of Object.entries({
  'a hook': `mounted() { throw new Error('broken') }`,
  'a timer': `mounted() { setTimeout(() => { throw new Error('broken') }) }`,
  'a promise': `mounted() { Promise.reject(new Error('broken')) }`,
})) {
  test(`an error in ${place} fails the run`, async () => {
    const files = withDefaultFiles({
      'src/App.vue': `<template><p /></template><script>export default { ${options} }</script>`,
    });
    for (const version of [2, 3]) assert.equal((await runApplication(files, version)).error, 'broken');
  });
}

test('without the stand-in, `import Vue` does not build on Vue 3', async () => {
  const files = withDefaultFiles({ 'src/App.vue': '<template><p /></template>' });
  assert.match((await runApplication(files, 3, { standInEntry: false })).error, /^does not build: .*"default"/);
});
