// Times `vtc audit` beside eslint-plugin-vue: node tools/peers/audit.js [FOLDER [ROUNDS]]
// vtc reads the whole folder, and ESLint only its .vue files.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import vue from 'eslint-plugin-vue';
import * as parser from 'vue-eslint-parser';
import { binary } from '../oracle/vtc.js';
import { median, timeCall, timeProcess } from '../scale/process.js';

const vtcRuns = 5;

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

const [folder = 'corpus/real', roundCount = '1'] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
const files = names.filter((name) => name.endsWith('.vue')).map((name) => join(folder, name));

const audit = [binary, 'audit', '--all', '--format', 'jsonl', folder];
const rounds = Array.from({ length: Math.max(1, Math.trunc(Number(roundCount)) || 1) }, () => ({
  eslint: timeCall(() => auditWithEslint(files)) / 1000,
  vtc: median(Array.from({ length: vtcRuns }, () => timeProcess(audit) / 1000)),
}));
const ratios = rounds.map(({ eslint, vtc }) => Math.round(eslint / vtc));
console.log(`${files.length} .vue files; medians of ${rounds.length} rounds`);
console.log(`eslint-plugin-vue  ${median(rounds.map(({ eslint }) => eslint)).toFixed(2)} s`);
console.log(`vtc audit          ${median(rounds.map(({ vtc }) => vtc)).toFixed(2)} s`);
console.log(`${median(ratios)} times as fast (${Math.min(...ratios)} to ${Math.max(...ratios)})`);
