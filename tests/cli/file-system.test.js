// The file system misbehaves: vtc says so, and goes on with the other files.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, openSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { binary, parseRecords, project, runProgram, runUnprivileged } from '../support/run-vtc.js';

const good = '<template><p>a</p></template>';
const commands = [['compile', '--target', 'v2'], ['diff'], ['audit'], ['fix']];

/** Each command must refuse `file` for `reason`, and still handle z.vue. */
function assertRefused(run, paths, file, reason, expectedStatus) {
  for (const command of commands) {
    const { status, stdout, stderr } = run([...command, '--format', 'jsonl', ...paths]);
    const records = parseRecords(stdout);
    assert.equal(status, expectedStatus, command[0]);
    assert.deepEqual([records[0].file, records[0].status], [file, 'failed']);
    assert.match(records[0].reason, reason);
    assert.match(stderr, reason);
    assert.match(records[1].file, /z\.vue$/);
    assert.notEqual(records[1].status, 'failed');
  }
}

test('folders are walked in sorted order, in any letter case, without generated ones', () => {
  const wanted = ['src/B.VUE', 'src/a.Html', 'src/a/z.vue', 'src/b c/компонент 部品.vue'];
  const ignored = ['node_modules', '.git', '.nuxt', '.output', '.cache'].map((name) => `src/${name}/a.vue`);
  const { records } = project(Object.fromEntries([...wanted, ...ignored, 'src/a.txt'].map((name) => [name, good])));
  for (const command of commands) {
    assert.deepEqual(
      records([...command, 'src/']).map(({ file }) => file),
      wanted,
    );
  }
});

test('a missing path', () => {
  assertRefused(project({ 'z.vue': good }).run, ['gone.vue', 'z.vue'], 'gone.vue', /No such file/, 2);
});

test('a dangling link', () => {
  const { folder, run } = project({ 'src/z.vue': good });
  symlinkSync('nowhere.vue', join(folder, 'src/a.vue'));
  assertRefused(run, ['src'], 'src/a.vue', /link leads nowhere/, 1);
});

test('a link to itself', () => {
  const { folder, run } = project({ 'src/z.vue': good });
  symlinkSync('a.vue', join(folder, 'src/a.vue'));
  assertRefused(run, ['src'], 'src/a.vue', /link/, 1);
});

test('a named pipe is not waited for', () => {
  const { folder, run } = project({ 'src/z.vue': good });
  execFileSync('mkfifo', [join(folder, 'src/a.vue')]);
  assertRefused(run, ['src'], 'src/a.vue', /named pipe/, 1);
});

test('a file without permission', () => {
  const { folder } = project({ 'src/a.vue': good, 'src/z.vue': good });
  chmodSync(join(folder, 'src/a.vue'), 0);
  assertRefused((args) => runUnprivileged(folder, args), ['src'], 'src/a.vue', /Permission denied/, 1);
});

test('a folder without permission', () => {
  const { folder } = project({ 'src/closed/a.vue': good, 'src/z.vue': good });
  chmodSync(join(folder, 'src/closed'), 0);
  const { status, stdout, stderr } = runUnprivileged(folder, ['audit', 'src']);
  chmodSync(join(folder, 'src/closed'), 0o700);
  assert.equal(status, 1);
  assert.match(stderr, /src\/closed: cannot list the folder: Permission denied/);
  assert.match(stdout, /Audited 1 file/);
});

test('a link out of the tree is followed, and one back into it is not', () => {
  const { folder, run } = project({ 'src/z.vue': good, 'shared/a.vue': good });
  symlinkSync('../shared', join(folder, 'src/shared'));
  symlinkSync('../src', join(folder, 'shared/back'));
  symlinkSync('.', join(folder, 'src/loop'));
  for (const command of commands) {
    const { status, stdout, stderr } = run([...command, '--format', 'jsonl', 'src']);
    assert.deepEqual([status, ...parseRecords(stdout).map(({ file }) => file)], [0, 'src/shared/a.vue', 'src/z.vue']);
    assert.match(stderr, /src\/loop: link not followed/);
  }
});

test('a folder without templates is named', () => {
  assert.match(project({ 'src/a.txt': '' }).run(['audit', 'src']).stderr, /src: no \.vue or \.html files/);
});

test('a full disk under standard output', () => {
  const { run } = project({ 'a.vue': good });
  for (const command of ['compile', 'audit']) {
    const { status, stderr } = run([command, '.'], { stdio: ['ignore', openSync('/dev/full', 'w'), 'pipe'] });
    assert.equal(status, 1);
    assert.match(stderr, /cannot write to standard output: No space left/);
  }
});

test('a reader that leaves early, as head does, draws no message', () => {
  const { folder } = project({ 'a.html': `<div>${'<p :a="b"/>'.repeat(20_000)}</div>` });
  const script = '"$0" compile a.html | head -c 1; exit "${PIPESTATUS[0]}"';
  const { status, stderr } = runProgram('bash', ['-c', script, binary], { cwd: folder });
  assert.deepEqual([status, stderr], [1, '']);
});

test('nor does it from vtc-bench', () => {
  const { folder } = project({ 'src/a.html': `<div>${'<p :a="b"/>'.repeat(300)}</div>` });
  const script = '"$0" --corpus src --format jsonl --benchmark_min_time=0.001 | head -c 1; exit "${PIPESTATUS[0]}"';
  const { status, stderr } = runProgram('bash', ['-c', script, `${binary}-bench`], { cwd: folder });
  assert.equal(status, 1);
  assert.doesNotMatch(stderr, /pipe/i);
});
