import assert from 'node:assert/strict';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { replaceFiles } from '../../web/npm/command/atomic-write.js';
import { readProject, scratchFolder, writeProject } from '../support/project-files.js';

const files = { 'a.vue': 'old a', 'b.vue': 'old b' };

function replace(folder, replacements) {
  replaceFiles(
    replacements.map(([name, before, after]) => ({
      path: Buffer.from(join(folder, name)),
      oldBytes: Buffer.from(before),
      newBytes: Buffer.from(after),
    })),
  );
}

test('a group of files is replaced, and no temporary file stays', () => {
  const folder = writeProject(scratchFolder(), files);
  replace(folder, [
    ['a.vue', 'old a', 'new a'],
    ['b.vue', 'old b', ''],
  ]);
  assert.deepEqual(readProject(folder), { 'a.vue': 'new a', 'b.vue': '' });
});

test('if one file of a group has changed or cannot be written, none is touched', () => {
  const failures = [
    [['b.vue', 'old c', 'new b'], /b\.vue: the file changed after it was read/],
    [['b.vue', 'old', 'new b'], /b\.vue: the file changed after it was read/],
    [['gone/b.vue', '', 'new b'], /gone\/b\.vue: No such file or directory/],
  ];
  for (const [second, message] of failures) {
    const folder = writeProject(scratchFolder(), files);
    assert.throws(() => replace(folder, [['a.vue', 'old a', 'new a'], second]), message);
    assert.deepEqual(readProject(folder), files);
  }
});

test('a read-only file is left alone, also by root', () => {
  const folder = writeProject(scratchFolder(), files);
  chmodSync(join(folder, 'a.vue'), 0o444);
  assert.throws(() => replace(folder, [['a.vue', 'old a', 'new a']]), /a\.vue: Permission denied/);
  assert.deepEqual(readProject(folder), files);
});
