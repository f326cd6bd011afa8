import { spawnSync } from 'node:child_process';
import { binary } from '../../tools/oracle/vtc.js';
import { scratchFolder, writeProject } from '../support/project-files.js';

const folder = scratchFolder();

/**
 * Runs a command on `files`, written in a scratch folder, and fails if a signal ends it.
 * @param {string[]} args
 * @param {Record<string, string>} files
 */
export function runOn(args, files) {
  writeProject(folder, files);
  const { stdout, stderr, status, signal } = spawnSync(binary, [...args, ...Object.keys(files)], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
  });
  if (signal) throw new Error(`vtc ${args.join(' ')} died of ${signal}: ${stderr.slice(0, 2000)}`);
  return { status, stdout, stderr };
}
