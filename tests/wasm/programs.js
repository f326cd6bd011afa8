// The native command and the npm package's, which `scripts/build npm` lays out in build/npm.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { projectRoot } from '../../tools/oracle/cases.js';
import { binary, runProgram } from '../support/run-vtc.js';

export const packageFolder = join(projectRoot, 'build/npm');
export const programs = { native: binary, wasm: join(packageFolder, 'vtc.js') };

/** Latin-1 keeps every byte apart. */
export function run(program, args, options) {
  return runProgram(program, args, { encoding: 'latin1', ...options });
}

/** Shows only the first line that differs, since the outputs can be megabytes long. */
function assertSameText(actual, expected, label) {
  if (actual === expected) return;
  const [actualLines, expectedLines] = [actual, expected].map((text) => [...text.split('\n'), 'the end']);
  const index = expectedLines.findIndex((line, at) => line !== actualLines[at]);
  assert.equal(actualLines[index], expectedLines[index], `${label}, line ${index + 1}`);
}

/** Runs both programs, and gives what the native one did. */
export function assertSameBytes(args, options) {
  const native = run(programs.native, args, options);
  const wasm = run(programs.wasm, args, options);
  const label = `vtc ${args.join(' ')}`;
  assertSameText(wasm.stderr, native.stderr, `${label}: standard error`);
  assertSameText(wasm.stdout, native.stdout, `${label}: standard output`);
  assert.equal(wasm.status, native.status, `${label}: exit status`);
  return native;
}
