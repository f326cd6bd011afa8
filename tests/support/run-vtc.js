// Runs the programs as a user does, in a folder of their own.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { binary } from '../../tools/oracle/vtc.js';
import { scratchFolder, writeProject } from './project-files.js';

export { binary };

/** Fails if a signal ends the program. `options` are those of `spawnSync`. */
export function runProgram(program, args, options) {
  const { stdout, stderr, status, signal, error } = spawnSync(program, args, {
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    timeout: 120_000,
    ...options,
  });
  // A program that refuses its flags may end before its input is written.
  if (error?.code !== 'EPIPE') assert.ifError(error);
  assert.equal(signal, null, `${args.join(' ')} died: ${stderr?.slice(0, 2000)}`);
  return { status, stdout, stderr };
}

export function parseRecords(jsonLines) {
  return jsonLines
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

/** A new folder with `files` in it, and ways to run vtc there. */
export function project(files = {}) {
  const folder = writeProject(scratchFolder(), files);
  const run = (args, options) => runProgram(binary, args, { cwd: folder, ...options });
  return {
    folder,
    run,
    write: (more) => writeProject(folder, more),
    records: (args, options) => parseRecords(run([...args, '--format', 'jsonl'], options).stdout),
  };
}

const nobody = 65534;

/** Runs vtc in `folder` as a user to whom permissions apply, also where the tests run as root. */
export function runUnprivileged(folder, args) {
  if (process.getuid() !== 0) return runProgram(binary, args, { cwd: folder });
  // That user may have no way into the checkout.
  const copy = join(folder, '.vtc');
  copyFileSync(binary, copy);
  for (const path of [folder, dirname(folder)]) chmodSync(path, 0o755);
  return runProgram(copy, args, { cwd: folder, uid: nobody, gid: nobody });
}
