// Runs one vtc command over many templates in a single process.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { projectRoot } from './cases.js';

/** @typedef {Record<string, any>} VtcRecord One line of JSON Lines output, or `{status: 'crashed', reason}`. */

export const binary = resolve(projectRoot, process.env.VTC ?? 'build/bin/vtc');
const filesPerProcess = 2000;

/**
 * Halves a batch that kills or hangs the process, so that the blame falls on single files.
 * @param {string} folder
 * @param {string[]} args
 * @param {string[]} files
 * @returns {VtcRecord[]}
 */
function runOnFiles(folder, args, files) {
  const { stdout, stderr, status, signal, error } = spawnSync(binary, [...args, ...files], {
    cwd: folder,
    encoding: 'utf8',
    maxBuffer: 2 ** 30,
    timeout: 20_000 + 50 * files.length,
  });
  if (error && !signal) throw new Error(`cannot run ${binary} (build it, or set VTC): ${error.message}`);
  if (status === 2) throw new Error(`vtc ${args.join(' ')} was refused: ${stderr}`);

  const lines = stdout.split('\n').slice(0, -1);
  if (!signal && lines.length === files.length) {
    const byFile = new Map(lines.map((line) => JSON.parse(line)).map((record) => [record.file, record]));
    return files.map((file) => byFile.get(file));
  }
  if (files.length === 1) return [{ status: 'crashed', reason: `${signal ?? `exit ${status}`} ${stderr.trim()}` }];
  const half = files.length >> 1;
  return [files.slice(0, half), files.slice(half)].flatMap((part) => runOnFiles(folder, args, part));
}

/**
 * Writes the cases to a temporary folder, for as many runs as `action` wants.
 * @template T
 * @param {import('./cases.js').Case[]} cases
 * @param {(run: (args: string[], config?: object) => VtcRecord[]) => T} action `run` gives a record a case, in order.
 */
export function withVtc(cases, action) {
  const folder = mkdtempSync(join(tmpdir(), 'vtc-oracle-'));
  try {
    const files = cases.map(({ kind }, index) => `${index}.${kind}`);
    files.forEach((file, index) => writeFileSync(join(folder, file), cases[index].source));
    return action((args, config = {}) => {
      writeFileSync(join(folder, 'vtc.yaml'), JSON.stringify(config));
      const records = [];
      for (let first = 0; first < files.length; first += filesPerProcess) {
        const batch = files.slice(first, first + filesPerProcess);
        records.push(...runOnFiles(folder, [...args, '--format', 'jsonl', '--jobs', '1'], batch));
      }
      return records;
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
