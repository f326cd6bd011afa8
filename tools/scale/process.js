// Measures whole runs of a program, on as many copies of a corpus as are asked for.
import { execFileSync } from 'node:child_process';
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
 * @param {() => void} action
 * @returns {number} Elapsed milliseconds.
 */
export function timeCall(action) {
  const start = performance.now();
  action();
  return performance.now() - start;
}

/**
 * From the fork to the exit. A shell holds the stopwatch, because Node's own fork takes longer the larger its heap is.
 * @param {string[]} command
 * @param {string} [cwd]
 * @returns {number} Elapsed milliseconds.
 */
export function timeProcess(command, cwd) {
  const script = 'start=$EPOCHREALTIME; "$@" &>/dev/null; echo $? $start $EPOCHREALTIME';
  const output = execFileSync('bash', ['-c', script, 'bash', ...command], { cwd, encoding: 'utf8' });
  const [status, start, end] = output.split(' ').map((field) => Number(field.replace(',', '.')));
  if (status !== 0 && status !== 1) throw new Error(`${command.join(' ')} ended with status ${status}`);
  return (end - start) * 1000;
}

/**
 * The fastest time of each command. They take turns, so a busy spell does not fall on one of them.
 * @param {string[][]} commands
 * @param {number} rounds
 */
export function fastestTimes(commands, rounds) {
  const times = Array.from({ length: rounds }, () => commands.map((command) => timeProcess(command)));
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

/** @param {number[]} values */
export const median = (values) => values.toSorted((left, right) => left - right)[values.length >> 1];
