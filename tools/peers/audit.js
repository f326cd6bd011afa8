// Times `vtc audit` beside eslint-plugin-vue: node tools/peers/audit.js [FOLDER [ROUNDS]]
// vtc reads the whole folder, and ESLint only its .vue files. Each round starts ESLint afresh and runs it twice: its
// users get the first run, and the second shows it with its code compiled.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot } from '../oracle/cases.js';
import { binary } from '../oracle/vtc.js';
import { median, timeProcess } from '../scale/process.js';

const vtcRuns = 5;

/**
 * @param {string[]} files
 * @returns {{first: number, second: number}}
 */
function timeEslint(files) {
  const script = join(projectRoot, 'tools/peers/time-eslint.js');
  return JSON.parse(execFileSync(process.execPath, [script], { input: JSON.stringify(files), encoding: 'utf8' }));
}

const [folder = 'corpus/real', roundCount = '1'] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
const files = names.filter((name) => name.endsWith('.vue')).map((name) => join(folder, name));

const audit = [binary, 'audit', '--all', '--format', 'jsonl', folder];
const rounds = Array.from({ length: Math.max(1, Math.trunc(Number(roundCount)) || 1) }, () => ({
  ...timeEslint(files),
  vtc: median(Array.from({ length: vtcRuns }, () => timeProcess(audit) / 1000)),
}));
console.log(`${files.length} .vue files; medians of ${rounds.length} rounds`);
console.log(`vtc audit: ${median(rounds.map(({ vtc }) => vtc)).toFixed(2)} s`);
for (const run of /** @type {const} */ (['first', 'second'])) {
  const seconds = median(rounds.map((round) => round[run])).toFixed(2);
  const ratios = rounds.map((round) => Math.round(round[run] / round.vtc));
  const range = `${Math.min(...ratios)} to ${Math.max(...ratios)}`;
  console.log(`eslint-plugin-vue, ${run} run: ${seconds} s; vtc is ${median(ratios)} times as fast (${range})`);
}
