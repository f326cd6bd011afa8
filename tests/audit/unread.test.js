// Nothing that vtc could not read passes as clean, and nothing is lost with it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { project } from '../support/run-vtc.js';

const clean = '<template><p>a</p></template>\n';
const latin1 = (text) => Buffer.from(text, 'latin1');

const unreadable = {
  'a syntax error in a block': ['A.vue', `${clean}<script>\nexport default { a b }\n</script>`, /does not parse/, 3],
  'Flow types': ['A.vue', `${clean}<script>\n// @flow\nlet a: ?string\n</script>`, /Flow/, 4],
  CoffeeScript: ['A.vue', `${clean}<script lang="coffee">a = -> 1</script>`, /coffee/, 2],
  'a style block that is never closed': ['A.vue', `${clean}<style>a {}`, /`<style>` block is never closed/, 2],
  'a template that is never closed': ['A.vue', '<template><p>a</p>\n<script>1</script>', /never closed/, 1],
  'a syntax error in a script': ['a.ts', '\nlet = = 1', /does not parse/, 2],
  'a script in Latin-1': ['a.js', latin1('// café\n'), /UTF-8/],
  'a stylesheet in Latin-1': ['a.scss', latin1('/* café */\n'), /UTF-8/],
};

for (const [name, [file, content, cause, line]] of Object.entries(unreadable)) {
  test(`${name} is named with its cause, in every format`, () => {
    const { run, records } = project({ 'B.vue': clean, [file]: content });
    const record = records(['audit', '.']).find((each) => each.file.endsWith(file));
    assert.notEqual(record.status, 'audited');
    assert.match(record.reason, cause);
    assert.equal(record.start?.line, line);
    for (const format of ['text', 'sarif', 'github', 'markdown', 'html']) {
      const { status, stdout } = run(['audit', '.', '--format', format]);
      assert.equal(status, 1, format);
      assert.ok(stdout.includes(file), format);
      if (format !== 'html') assert.doesNotMatch(stdout, /no findings/, format);
    }
    const fixed = run(['fix', '--write', '.']);
    assert.equal(fixed.status, 1);
    assert.ok((fixed.stdout + fixed.stderr).includes(file));
  });
}

test('a script that was not read counts as a warning, and a baseline can accept it', () => {
  const { run } = project({ 'a.js': 'let = = 1' });
  assert.equal(run(['audit', '.', '--fail-on', 'error']).status, 0);
  run(['audit', '.', '--write-baseline', 'known.json']);
  const { status, stdout } = run(['audit', '.', '--baseline', 'known.json']);
  assert.equal(status, 0);
  assert.match(stdout, /a\.js:1/);
});

test('a clean script or stylesheet gets no record, and tests and build output are no part of the application', () => {
  const broken = 'let = = 1';
  const files = { 'src/A.vue': clean, 'src/a.js': '', 'src/a.css': '', 'tests/a.js': broken, 'dist/a.js': broken };
  const { records } = project({ ...files, 'src/a.spec.js': broken, 'src/vendor/b.js': broken });
  assert.deepEqual(
    records(['audit', '.']).map(({ file }) => file),
    ['./src/A.vue', './src/vendor/b.js'],
  );
});

const caller = (script) => `<template><Kid @click="go" /></template>\n<script>${script}</script>`;
const kid = (script) => `<template><button @click="$emit('click')" /></template>\n<script>${script}</script>`;
const local = `import Kid from './Kid.vue'\nexport default { components: { Kid } }`;
const main = `import Vue from 'vue'\nimport Kid from './Kid.vue'\nVue.component('Kid', Kid)`;
const undeclared = (files) => auditProject(files).find(({ rule }) => rule === 'undeclared-emit');

for (const [name, read, unread] of [
  [
    "the child's mixin",
    {
      'A.vue': caller(local),
      'Kid.vue': kid(`import m from './m'\nexport default { mixins: [m] }`),
      'm.js': 'export default {}',
    },
    { 'm.js': 'export default { a b }' },
  ],
  [
    'a script that may register another component of that name',
    { 'A.vue': caller('export default {}'), 'Kid.vue': kid('export default {}'), 'main.js': main },
    { 'more.js': latin1('// café\n') },
  ],
]) {
  test(`what depends on ${name} is possible and unsafe once that cannot be read`, () => {
    const [before, after] = [undeclared(read), undeclared({ ...read, ...unread })];
    assert.deepEqual([before.certainty, before.fix.safe], ['certain', true]);
    assert.deepEqual([after.certainty, after.fix.safe], ['possible', false]);
  });
}

test('a fix for all callers is unsafe while a template that may be one was not read', () => {
  const files = { 'A.vue': caller(local), 'Kid.vue': kid('export default {}'), 'B.vue': latin1('<!-- café -->') };
  assert.equal(undeclared(files).fix.safe, false);
});

test('a file outside the given paths is named where a finding depends on it', () => {
  const { records } = project({ 'A.vue': caller(local), 'Kid.vue': kid('export default { a b }') });
  assert.match(records(['audit', 'A.vue']).find(({ file }) => file === 'Kid.vue').reason, /does not parse/);
});

test('no file is edited whose block is never closed, not for another file either', () => {
  const files = { 'A.vue': caller(local), 'Kid.vue': `${kid('export default {}')}\n<style>.a-enter {}` };
  assert.deepEqual(fixProject(files, '--unsafe'), files);
});
