// Times `vtc audit` beside eslint-plugin-vue on the .vue files of a folder: node tools/peers/audit.js corpus/real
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

const [folder = 'corpus/real'] = process.argv.slice(2);
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
const files = names.filter((name) => name.endsWith('.vue')).map((name) => join(folder, name));

const eslint = timeCall(() => auditWithEslint(files)) / 1000;
const audit = [binary, 'audit', '--all', '--format', 'jsonl', folder];
const times = Array.from({ length: vtcRuns }, () => timeProcess(audit) / 1000);
const vtc = median(times);
console.log(`${files.length} files`);
console.log(`eslint-plugin-vue  ${eslint.toFixed(2)} s`);
console.log(`vtc audit          ${vtc.toFixed(2)} s (median of ${vtcRuns}), ${Math.round(eslint / vtc)} times as fast`);
