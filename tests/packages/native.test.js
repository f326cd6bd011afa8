import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { scratchFolder } from '../support/project-files.js';
import { assertCompilesAndAudits, newProject, outputOf, packageFile } from './real-job.js';

function assertInstalled(prefix) {
  assertCompilesAndAudits(join(prefix, 'bin/vtc'));

  const cwd = newProject();
  const bench = join(prefix, 'bin/vtc-bench');
  outputOf(bench, ['--corpus', 'src', '--benchmark_min_time=0.001', '--runtime', '--rounds', '6'], { cwd });
  const report = (name) => readFileSync(join(cwd, 'reports', name), 'utf8');
  assert.deepEqual(
    JSON.parse(report('report.json')).templates.map(({ file, runtime }) => [file, runtime.status]),
    [['src/List.vue', 'measured']],
  );
  assert.match(report('report.html'), /<script/);
  assert.ok(
    outputOf('ldd', [bench])
      .match(/libbenchmark.* => (\S+)/)[1]
      .startsWith(prefix),
  );

  assert.match(readFileSync(join(prefix, 'share/doc/vtc/licenses/vue3'), 'utf8'), /Evan\) You/);
  assert.match(readFileSync(join(prefix, 'share/man/man1/vtc-audit.1'), 'utf8'), /baseline/);
  assert.deepEqual(readdirSync(join(prefix, 'share/bash-completion/completions')).sort(), ['vtc', 'vtc-bench']);
}

test('the archive works wherever it is unpacked', () => {
  const prefix = scratchFolder();
  outputOf('tar', ['--extract', '--strip-components=1', '--file', packageFile('.tar.gz'), '--directory', prefix]);
  assertInstalled(prefix);
});

test('the Debian package works, and needs only libraries that every Debian has', () => {
  const root = scratchFolder();
  outputOf('dpkg-deb', ['--extract', packageFile('.deb'), root]);
  assertInstalled(join(root, 'usr'));
  const dependencies = outputOf('dpkg-deb', ['--field', packageFile('.deb'), 'Depends']).split(', ');
  assert.deepEqual(
    dependencies.map((entry) => entry.split(' ')[0]),
    ['libc6', 'libgcc-s1', 'libstdc++6', 'zlib1g'],
  );
});

test('cmake --install gives the programs', () => {
  const prefix = scratchFolder();
  outputOf('cmake', ['--install', join(projectRoot, 'build'), '--prefix', prefix]);
  assertInstalled(prefix);
});
