// Times `vtc audit` beside eslint-plugin-vue on the .vue files of a folder: node tools/peers/audit.js corpus/real
import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import vue from 'eslint-plugin-vue';
import * as parser from 'vue-eslint-parser';
import { binary } from '../oracle/vtc.js';

const vtcRuns = 5;

/** @param {() => void} action */
function secondsOf(action) {
  const start = performance.now();
  action();
  return (performance.now() - start) / 1000;
}

/** @param {string} folder */
function auditWithVtc(folder) {
  const { status, error } = spawnSync(binary, ['audit', '--all', '--format', 'jsonl', folder], { stdio: 'ignore' });
  if (status !== 0 && status !== 1) throw error ?? new Error(`vtc audit ended with status ${status}`);
}

/**
 * Only the migration rules run, and ESLint's start-up is not counted.
 * @param {string[]} files
 */
function auditWithEslint(files) {
  const names = Object.keys(vue.rules).filter((name) => /^no-deprecated-|key-on-child/.test(name));
  const rules = Object.fromEntries(names.map((name) => [`vue/${name}`, /** @type {const} */ ('error')]));
  const config = { files: ['**/*.vue'], plugins: { vue }, languageOptions: { parser }, rules };
  const linter = new Linter();
  for (const file of files) linter.verify(readFileSync(file, 'utf8'), config, 'Component.vue');
}

const [folder = 'corpus/real'] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
const files = names.filter((name) => name.endsWith('.vue')).map((name) => join(folder, name));

const eslint = secondsOf(() => auditWithEslint(files));
const times = Array.from({ length: vtcRuns }, () => secondsOf(() => auditWithVtc(folder)));
const vtc = times.sort((left, right) => left - right)[vtcRuns >> 1];
console.log(`${files.length} files`);
console.log(`eslint-plugin-vue  ${eslint.toFixed(2)} s`);
console.log(`vtc audit          ${vtc.toFixed(2)} s (median of ${vtcRuns}), ${Math.round(eslint / vtc)} times as fast`);
