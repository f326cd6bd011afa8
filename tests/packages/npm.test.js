import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { scratchFolder, writeProject } from '../support/project-files.js';
import { assertCompilesAndAudits, component, official, outputOf, packageFile } from './real-job.js';

const cwd = writeProject(scratchFolder(), {
  'package.json': '{"type": "module"}',
  'use.ts': `import { audit, compile, diff, explain, fix } from 'vtc';

const filename = 'List.vue';
const source = ${JSON.stringify(component)};
const v2 = compile(source, { filename, target: 'v2', v2: { whitespace: 'preserve' } });
const { v3 } = compile(source, { filename });
const comparison = diff(source, { filename });
const explanation = explain(source, { filename, items: 10 });
if (v2.status || v3.status || comparison.status || explanation.status) throw new Error('no result');

// @ts-expect-error: there is no such mode.
const misuse = () => compile(source, { v3: { mode: 'script' } });

console.log(JSON.stringify({
  code: { render: v2.render, code: v3.code },
  differsInFilter: comparison.differences.some(({ kind }) => kind === 'filter'),
  tags: explanation.nodes.flatMap(({ tag }) => tag ?? []),
  findingLines: audit({ [filename]: source })[0].findings.map(({ start }) => start.line),
  fixedFiles: Object.keys(fix({ [filename]: source }).files),
}));`,
});
outputOf('npm', ['install', '--offline', '--cache', join(cwd, 'empty-cache'), '--no-audit', packageFile('.tgz')], {
  cwd,
});

test('the npm package installs without a network, and its command works', () => {
  assertCompilesAndAudits(join(cwd, 'node_modules/.bin/vtc'));
});

test('a strict TypeScript program compiles against the module, and runs', () => {
  const tsc = join(projectRoot, 'node_modules/.bin/tsc');
  outputOf(tsc, ['--strict', '--skipDefaultLibCheck', '--module', 'nodenext', 'use.ts'], { cwd });
  assert.deepEqual(JSON.parse(outputOf(process.execPath, ['use.js'], { cwd })), {
    code: official,
    differsInFilter: true,
    tags: ['ul', 'li'],
    findingLines: [2],
    fixedFiles: ['List.vue'],
  });
});

test('tools can read the package.json', () => {
  assert.equal(outputOf(process.execPath, ['-p', 'require("vtc/package.json").name'], { cwd }).trim(), 'vtc');
});
