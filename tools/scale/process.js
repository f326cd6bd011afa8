// Measures whole runs of a program, on as many copies of a corpus as are asked for.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * Fills `folder` with hard links, which take no room.
 * @param {string} corpus On the same file system.
 * @param {string} folder
 * @param {number} copies
 */
export function linkCopies(corpus, folder, copies) {
  mkdirSync(folder);
  for (let copy = 0; copy < copies; copy++) execFileSync('cp', ['-al', corpus, join(folder, String(copy))]);
  return folder;
}

/**
 * @param {string[]} command
 * @returns {number} Elapsed milliseconds.
 */
export function timeProcess([program, ...args]) {
  const start = performance.now();
  const { status, error } = spawnSync(program, args, { stdio: 'ignore' });
  if (status !== 0 && status !== 1) throw error ?? new Error(`${program} ${args.join(' ')} failed`);
  return performance.now() - start;
}

/**
 * The fastest time of each command. They take turns, so a busy spell does not fall on one of them.
 * @param {string[][]} commands
 * @param {number} rounds
 */
export function fastestTimes(commands, rounds) {
  const times = Array.from({ length: rounds }, () => commands.map(timeProcess));
  return commands.map((_, index) => Math.min(...times.map((round) => round[index])));
}

/**
 * Needs GNU time.
 * @param {string[]} command
 * @param {string} scratch A folder.
 */
export function measureMemory(command, scratch) {
  const log = join(scratch, 'peak-memory');
  const milliseconds = timeProcess(['time', '--quiet', '--format=%M', `--output=${log}`, ...command]);
  return { milliseconds, megabytes: (Number(readFileSync(log, 'utf8')) * 1024) / 1e6 };
}
