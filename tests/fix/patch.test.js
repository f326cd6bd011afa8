import assert from 'node:assert/strict';
import { realpathSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readProject } from '../support/project-files.js';
import { project, runProgram } from '../support/run-vtc.js';

const rows = (count, stray) =>
  Array.from({ length: count }, (_, row) => `<b>${row % 3}</b>${stray(row) ? '</i>' : ''}\n`).join('');
const files = {
  'src/no line end.html': '<p></i></p>',
  'src/"quoted"\t\\.html': '<p></i></p>\n',
  'src/имя.html': '\ufeff<p></i>\r\n\x1b\t \r\n</p>\r\n',
  'src/emptied.html': '</i>',
  'src/spread.html': `<p>\n${rows(80, (row) => [0, 7, 15, 16, 40, 79].includes(row))}</p>`,
  'src/dense.html': `<p>\n${rows(5000, (row) => row % 5 !== 0)}</p>`,
  'src/untouched.html': '<p/>',
};
const fixStrayTags = ['fix', '--rule', 'stray-end-tag'];
const fixed = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replaceAll('</i>', '')]));

test('git apply makes of the patch what --write makes of the files', () => {
  for (const path of [() => 'src', () => './src/', (folder) => join(folder, 'src')]) {
    const { folder, run } = project(files);
    const { stdout, stderr, status } = run([...fixStrayTags, path(folder)]);
    assert.deepEqual([status, readProject(folder)], [1, files]);
    assert.match(stderr, /Would fix \d+ findings in 6 files/);
    assert.equal(runProgram('git', ['apply', '-'], { cwd: folder, input: stdout }).status, 0);
    assert.deepEqual(readProject(folder), fixed);
  }
  const { folder, run } = project(files);
  assert.equal(run([...fixStrayTags, '--write', 'src']).status, 0);
  assert.deepEqual(readProject(folder), fixed);
});

const stray = { 'web/a/b/keep.txt': '', 'web/src/x.html': '<p></i></p>\n' };
for (const [path, cwd, isRepository, applyIn] of [
  ['a/../src', 'web', true, 'web'],
  ['.//src/./', 'web', true, 'web'],
  ['../web/src/x.html', 'web', true, 'web'],
  ['link/../../src', 'web', true, 'web'],
  ['../src', 'web/a', true, ''],
  ['../../src', 'web/a/b', false, 'web'],
  ['out', 'web/a', true, ''],
]) {
  test(`the patch for ${path}, made in ${cwd}, applies in ${applyIn || 'the root'}`, () => {
    const { folder, run } = project(stray);
    if (isRepository) runProgram('git', ['init', '-q'], { cwd: folder });
    symlinkSync('a/b', join(folder, 'web/link'));
    symlinkSync('../src', join(folder, 'web/a/out'));
    const { stdout, stderr } = run([...fixStrayTags, path], { cwd: join(folder, cwd) });
    const told = stderr.match(/apply it in (.*)/)?.[1];
    assert.equal(told, applyIn === cwd ? undefined : realpathSync(join(folder, applyIn)));
    assert.equal(runProgram('git', ['apply', '-'], { cwd: join(folder, applyIn), input: stdout }).status, 0);
    assert.deepEqual(readProject(join(folder, 'web/src')), { 'x.html': '<p></p>\n' });
  });
}

test('a record has the fixes, at their places in the old text, and the diff', () => {
  const [record] = project({ 'a.html': '<p></i>\n</u></p>\n' }).records(['fix', 'a.html']);
  assert.deepEqual(
    record.fixed.map(({ rule, start, safe, runsOnVue2 }) => [rule, start.line, start.column, safe, runsOnVue2]),
    [
      ['stray-end-tag', 1, 4, true, true],
      ['stray-end-tag', 2, 1, true, true],
    ],
  );
  assert.equal(record.diff, '--- a/a.html\n+++ b/a.html\n@@ -1,2 +1,2 @@\n-<p></i>\n-</u></p>\n+<p>\n+</p>\n');
  assert.deepEqual(record.findings, []);
});
