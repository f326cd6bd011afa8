// The table in docs/ast.md that leads from Vue's names to our files.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { test } from 'node:test';

const page = new URL('../../docs/ast.md', import.meta.url);
const tables = readFileSync(page, 'utf8').split("## Vue's names")[1].split('| In Vue ').slice(1);
const { resolve } = createRequire(import.meta.url);
const official = [
  ['vue-template-compiler/build.js', 'vue-template-compiler/types/index.d.ts'],
  [
    '@vue/compiler-core/dist/compiler-core.cjs.js',
    '@vue/compiler-dom/dist/compiler-dom.cjs.js',
    '@vue/compiler-core/dist/compiler-core.d.ts',
  ],
];

for (const [index, modules] of official.entries()) {
  test(`each name is one of Vue ${index + 2}'s own, and each file exists`, () => {
    const words = new Set(modules.flatMap((name) => readFileSync(resolve(name), 'utf8').match(/\w+/g)));
    const rows = tables[index].split('\n').filter((line) => line.startsWith('| `'));
    assert.notEqual(rows.length, 0);
    for (const row of rows) {
      const [, names, , links] = row.split('|');
      for (const name of names.match(/\w+/g)) assert.ok(words.has(name), `Vue has no ${name}`);
      for (const path of links.match(/(?<=\]\()[^)]+/g)) assert.ok(existsSync(new URL(path, page)), `no ${path}`);
    }
  });
}
