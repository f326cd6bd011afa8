// Lints the .vue files that a JSON list on standard input names, twice, and prints the seconds of each run as JSON.
// Only the migration rules run, and loading ESLint is not counted.
import { readFileSync } from 'node:fs';
import { Linter } from 'eslint';
import vue from 'eslint-plugin-vue';
import * as parser from 'vue-eslint-parser';
import { timeCall } from '../scale/process.js';

/** @type {string[]} */
const files = JSON.parse(readFileSync(0, 'utf8'));

function lint() {
  const names = Object.keys(vue.rules).filter((name) => /^no-deprecated-|key-on-child/.test(name));
  const rules = Object.fromEntries(names.map((name) => [`vue/${name}`, /** @type {const} */ ('error')]));
  const config = { files: ['**/*.vue'], plugins: { vue }, languageOptions: { parser }, rules };
  const linter = new Linter();
  for (const file of files) linter.verify(readFileSync(file, 'utf8'), config, 'Component.vue');
}

console.log(JSON.stringify({ first: timeCall(lint) / 1000, second: timeCall(lint) / 1000 }));
