// Builds examples/cmake both ways. The engine is compiled once: the clone that FetchContent makes is also installed.
import assert from 'node:assert/strict';
import { cpSync, readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { projectRoot } from '../../tools/oracle/cases.js';
import { scratchFolder } from '../support/project-files.js';
import { newProject, official, outputOf } from './real-job.js';

const folder = scratchFolder();
cpSync(join(projectRoot, 'examples/cmake'), join(folder, 'example'), { recursive: true });
const cmake = (...args) => outputOf('cmake', args, { cwd: folder });

const unwantedPackages = ['Boost', 'benchmark', 'fmt', 'GTest', 'rapidcheck', 'Threads'];

function assertExampleWorks(build, ...settings) {
  const hidden = unwantedPackages.map((name) => `-DCMAKE_DISABLE_FIND_PACKAGE_${name}=ON`);
  cmake('-S', 'example', '-B', build, '-G', 'Ninja', ...hidden, ...settings);
  cmake('--build', build, '--parallel', String(availableParallelism()));
  const printed = outputOf(join(folder, build, 'review'), ['src/List.vue'], { cwd: newProject() });
  assert.ok(printed.startsWith(`${official.render}\n\n${official.code}\n\n`), printed);
  assert.match(printed, /^line 2: .*filter/m);
}

test('the example builds through FetchContent, with no dependency of the tests or the programs', () => {
  const revision = outputOf('git', ['rev-parse', 'HEAD'], { cwd: projectRoot }).trim();
  assertExampleWorks(
    'fetched',
    `-DVTC_REPOSITORY=${pathToFileURL(projectRoot)}`,
    `-DVTC_REVISION=${revision}`,
    '-DVTC_INSTALL=ON',
  );
});

test('the example builds against an installed clone, through find_package', () => {
  const prefix = join(folder, 'prefix');
  cmake('--install', 'fetched', '--prefix', prefix);
  assertExampleWorks('found', `-DCMAKE_PREFIX_PATH=${prefix}`);
  assert.deepEqual(readdirSync(join(prefix, 'include')), ['vtc']);
});

test('each public header compiles alone, without a warning', () => {
  const include = join(projectRoot, 'api/include');
  const headers = readdirSync(join(include, 'vtc')).map((name) => join(include, 'vtc', name));
  const flags = [
    '-std=c++20',
    '-fsyntax-only',
    '-Wall',
    '-Wextra',
    '-Wpedantic',
    '-Wshadow',
    '-Werror',
    '-xc++-header',
  ];
  assert.equal(outputOf('clang++', [...flags, '-I', include, ...headers]), '');
});
