// Whatever happens during `vtc fix --write`, each file is whole: old or new.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readProject } from '../support/project-files.js';
import { binary, project, runProgram, runUnprivileged } from '../support/run-vtc.js';

const template = (size) => `<p></i>${'text '.repeat(size)}</p>\n`;
const mended = (text) => text.replace('</i>', '');

test('the mode is kept, and a link is written through', () => {
  const { folder, run } = project({ 'src/a.html': template(1), 'shared/b.html': template(2) });
  chmodSync(join(folder, 'src/a.html'), 0o640);
  symlinkSync('../shared/b.html', join(folder, 'src/b.html'));
  symlinkSync('a.html', join(folder, 'src/twin.html'));
  assert.equal(run(['fix', '--write', 'src']).status, 0);
  assert.equal(statSync(join(folder, 'src/a.html')).mode & 0o777, 0o640);
  assert.ok(lstatSync(join(folder, 'src/b.html')).isSymbolicLink());
  assert.equal(readFileSync(join(folder, 'src/a.html'), 'utf8'), mended(template(1)));
  assert.equal(readFileSync(join(folder, 'shared/b.html'), 'utf8'), mended(template(2)));
});

test('a file that does not fit on the disk stays as it was, and the others are written', () => {
  const files = { 'big.html': template(2000), 'small.html': template(1) };
  const { folder } = project(files);
  const { status, stdout, stderr } = runProgram('bash', ['-c', 'ulimit -f 4; exec "$0" fix --write .', binary], {
    cwd: folder,
  });
  assert.equal(status, 1);
  assert.match(stderr, /big\.html: File too large; it was not written/);
  assert.match(stdout, /Fixed 1 finding in 1 file/);
  assert.deepEqual(readProject(folder), { ...files, 'small.html': mended(files['small.html']) });
});

test('a read-only file is left alone', () => {
  const { folder } = project({ 'src/a.html': template(1) });
  chmodSync(join(folder, 'src'), 0o777);
  chmodSync(join(folder, 'src/a.html'), 0o444);
  const { status, stderr } = runUnprivileged(folder, ['fix', '--write', 'src']);
  assert.equal(status, 1);
  assert.match(stderr, /a\.html: Permission denied; it was not written/);
  assert.deepEqual(readProject(join(folder, 'src')), { 'a.html': template(1) });
});

test('its owner leaves a read-only file alone too, even if that is root', () => {
  const { folder, run } = project({ 'a.html': template(1), 'b.html': template(1) });
  chmodSync(join(folder, 'a.html'), 0o444);
  const { status, stderr } = run(['fix', '--write', '.']);
  assert.equal(status, 1);
  assert.match(stderr, /a\.html: Permission denied; it was not written/);
  assert.deepEqual(readProject(folder), { 'a.html': template(1), 'b.html': mended(template(1)) });
});

for (const signal of ['SIGKILL', 'SIGINT']) {
  test(`${signal} at many points leaves every file whole`, async () => {
    const names = Array.from({ length: 60 }, (_, index) => `${String(index).padStart(2, '0')}.html`);
    const old = template(4000);
    const progress = new Set();
    for (let point = 0; point < names.length; point += 4) {
      const { folder } = project(Object.fromEntries(names.map((name) => [name, old])));
      const child = spawn(binary, ['fix', '--write', '.'], { cwd: folder, stdio: 'ignore' });
      // Files are written in order, so this one's turn marks the point.
      const deadline = Date.now() + 30_000;
      while (statSync(join(folder, names[point])).size === old.length) assert.ok(Date.now() < deadline);
      child.kill(signal);
      await once(child, 'exit');

      const texts = names.map((name) => readFileSync(join(folder, name), 'utf8'));
      assert.ok(texts.every((text) => text === old || text === mended(old)));
      if (signal === 'SIGINT') assert.deepEqual(readdirSync(folder), names);
      progress.add(texts.filter((text) => text !== old).length);
    }
    assert.ok(
      [...progress].some((count) => count < names.length),
      'some runs were cut short',
    );
  });
}
