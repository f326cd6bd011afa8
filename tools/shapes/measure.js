// Times vtc's commands on a shape, at one size and at ten times that size.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { binary } from '../oracle/vtc.js';
import { expand } from './shapes.js';

/** Between them, these run every command and every writer. */
export const commands = {
  tokens: ['tokens'],
  ast: ['ast', '--stage', 'transform', '--format', 'jsonl'],
  compile: ['compile', '--source-map'],
  diff: ['diff'],
  audit: ['audit', '--all'],
  jsonl: ['audit', '--all', '--format', 'jsonl'],
  sarif: ['audit', '--all', '--format', 'sarif'],
  fix: ['fix', '--unsafe'],
  explain: ['explain'],
  optimize: ['optimize', '--all'],
};

const memoryLimitInKiB = 2 * 2 ** 20;
const cpuLimitInSeconds = 20;

/**
 * Processor time, which unlike elapsed time does not depend on what else the machine is doing.
 * @param {string} folder
 * @param {string[]} args
 * @returns {{milliseconds: number, survived: boolean, failed: boolean}}
 */
function timeVtc(folder, args) {
  const script = `ulimit -v ${memoryLimitInKiB} -t ${cpuLimitInSeconds}; TIMEFORMAT='%3U %3S'; time "$@" &>/dev/null`;
  const { stderr, status } = spawnSync('bash', ['-c', script, 'bash', binary, ...args, '--jobs', '1'], {
    cwd: folder,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return {
    milliseconds: Math.round(1000 * (user + system)),
    survived: status === 0 || status === 1,
    failed: status === 1,
  };
}

/**
 * @param {string} file
 * @param {string} text
 * @param {string[]} args
 */
export function timeOn(file, text, args) {
  return withFile(file, text, (folder) => timeVtc(folder, [...args, file]));
}

/** @type {(file: string, text: string, args: string[]) => boolean} */
function hasTooManyParts(file, text, args) {
  const script = '"$@" 2>&1 | head -c 4096';
  const start = (/** @type {string} */ cwd) =>
    spawnSync('bash', ['-c', script, 'bash', binary, ...args, file], { cwd, encoding: 'utf8' }).stdout;
  return /over the limit of [\d,]+ parts/.test(withFile(file, text, start));
}

/**
 * @template Result
 * @param {string} file
 * @param {string} text
 * @param {(folder: string) => Result} use
 */
function withFile(file, text, use) {
  const folder = mkdtempSync(join(tmpdir(), 'vtc-shape-'));
  try {
    writeFileSync(join(folder, file), text);
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/**
 * @typedef {object} Growth
 * @property {string} command
 * @property {number} small Milliseconds.
 * @property {number} large
 * @property {boolean} isLinear
 *
 * @param {{pattern: string, file: string}} shape
 * @param {number} size Of the smaller input, in bytes.
 * @param {string[]} [names] Keys of `commands`.
 * @returns {Growth[]}
 */
export function measureGrowth({ pattern, file }, size, names = Object.keys(commands)) {
  const [smaller, larger] = [1, 10].map((scale) => expand(pattern, size, scale));
  return names.map((command) => {
    const args = commands[/** @type {keyof commands} */ (command)];
    const measure = () => {
      const [small, large] = [smaller, larger].map((text) => timeOn(file, text, args));
      // A quadratic step shows as 100 times. The margin is for caches, which the larger input outgrows, and for ticks.
      const isLinear = small.survived && large.survived && large.milliseconds <= 20 * small.milliseconds + 100;
      return { command, small: small.milliseconds, large: large.milliseconds, isLinear };
    };
    const first = measure();
    // A refusal says nothing about growth, so a dense shape is measured at a size that is accepted.
    if (first.large < 5 * first.small && hasTooManyParts(file, larger, args)) {
      return measureGrowth({ pattern, file }, size / 2, [command])[0];
    }
    // A shared machine can double one run's time. A real fault shows twice.
    return first.isLinear ? first : measure();
  });
}

/** @param {{make: () => string, command?: string[]}} refusal */
export function measureRefusal({ make, command = commands.compile }) {
  return timeOn('refused.html', make(), command);
}
