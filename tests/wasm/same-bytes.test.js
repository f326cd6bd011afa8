import assert from 'node:assert/strict';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { assertSameBytes } from './programs.js';

const jsonl = ['--format', 'jsonl'];
const onWholeCorpus = [
  ['tokens', ...jsonl],
  ['ast', ...jsonl],
  ['compile', '--source-map', ...jsonl],
  ['compile', '--option', 'whitespace=condense', '--option', 'mode=function', '--color', 'always'],
  ['diff', ...jsonl],
  ['audit', '--all', ...jsonl],
  ['audit', '--format', 'sarif'],
  ['fix', '--unsafe'],
  ['explain', ...jsonl],
  ['optimize', '--all', ...jsonl],
];
// These differ from the above only in their writer.
const onOwnTemplates = [
  ...['tokens', 'ast', 'diff', 'audit', 'explain'].map((command) => [command]),
  ['optimize', '--all'],
  ...['github', 'markdown', 'html'].map((format) => ['audit', '--format', format]),
];

for (const [commands, paths] of [
  [onWholeCorpus, ['corpus']],
  [onOwnTemplates, ['corpus/slots', 'corpus/hoisting']],
  [[['rules'], ['rules', ...jsonl]], []],
]) {
  for (const command of commands) {
    test(`WebAssembly prints the native bytes: vtc ${[...command, ...paths].join(' ')}`, () => {
      const { status, stdout } = assertSameBytes([...command, ...paths], { cwd: projectRoot });
      assert.notEqual(status, 2);
      assert.ok(stdout.length > 200);
    });
  }
}
