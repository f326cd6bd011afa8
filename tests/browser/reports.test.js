import { compile as compileWithVue3 } from '@vue/compiler-dom';
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { assertFitsWidth, assertShows, highlighted, hostileMarkup, withPage } from '../support/browser.js';
import { binary, project, runProgram } from '../support/run-vtc.js';

const narrow = { viewport: { width: 375, height: 720 }, colorScheme: 'dark' };

const list = '<ul>\n  <li v-for="row in rows" :key="row" @keyup.13="pick">{{ row | upper }} 😀</li>\n</ul>';
const hostileName = '<img src=none onerror=wasRun=1> #?&.html';
const files = {
  'a/Größe.vue': `\uFEFF<script>export default {}</script>\r\n<template>\r\n${list.replaceAll('\n', '\r\n')}\r\n</template>`,
  'b/tiny.html': '<hr>',
  'c/haml.vue': '<template lang="haml">p</template>',
  [hostileName]: hostileMarkup.replace('<p', '<p @keyup.13="a"'),
};

function benchReport(corpus, ...flags) {
  const { folder } = project(corpus);
  const args = ['--corpus', '.', '--out', 'out', '--benchmark_filter=none', ...flags];
  assert.equal(runProgram(`${binary}-bench`, args, { cwd: folder }).status, 0);
  return join(folder, 'out/report.html');
}

function auditReport(sources) {
  const { folder, run } = project(sources);
  writeFileSync(join(folder, 'audit.htm'), run(['audit', '--format', 'html', '.']).stdout);
  return join(folder, 'audit.htm');
}

const report = benchReport(files);
const region = (page, name) => page.getByRole('region', { name, exact: true });
const listed = async (page) =>
  (await region(page, 'Templates').getByRole('link').allTextContents()).map((path) => path.split('/').at(-1));

test('the table of templates sorts, searches and filters', () =>
  withPage(report, {}, async (page) => {
    for (const chart of ['Time against size', 'Re-render cost']) {
      assert.ok((await region(page, chart).locator('circle').count()) >= 3, chart);
    }
    await assertShows(region(page, 'Left out'), 'haml');

    await page.getByRole('button', { name: 'Size' }).click();
    assert.deepEqual(await listed(page), [hostileName, 'Größe.vue', 'tiny.html']);
    await page.keyboard.press('Enter');
    assert.deepEqual(await listed(page), ['tiny.html', 'Größe.vue', hostileName]);

    await page.getByRole('searchbox').fill('VUE grö');
    assert.deepEqual(await listed(page), ['Größe.vue']);
    await page.getByRole('searchbox').fill('');
    await region(page, 'Differences by kind').getByRole('button', { name: 'filter' }).click();
    assert.deepEqual(await listed(page), ['Größe.vue']);
  }));

test('a template opens with its source, both outputs and its differences, and Back keeps the search', () =>
  withPage(report, {}, async (page) => {
    await page.getByRole('searchbox').fill('vue');
    await page.getByRole('link', { name: 'Größe.vue' }).click();
    await assertShows(region(page, 'Hoisting'), list);
    await assertShows(region(page, 'Vue 2 output'), vue2Compiler.compile(list).render);
    const options = { mode: 'module', hoistStatic: true, cacheHandlers: true };
    await assertShows(region(page, 'Vue 3 output'), compileWithVue3(list, options).code);
    await assertShows(region(page, 'Differences'), 'row | upper');

    await region(page, 'Hoisting').getByText('{{ row').first().hover();
    assert.equal(await highlighted(region(page, 'Vue 2 output')), '_v(_s(_f("upper")(row))+"😀")');
    await page.goBack();
    await region(page, 'Templates').waitFor();
    assert.deepEqual(await listed(page), ['Größe.vue']);
  }));

test("a template's markup and name show as text, on a narrow screen too", () =>
  withPage(report, narrow, async (page) => {
    await assertFitsWidth(page);
    await page.getByRole('link', { name: hostileName }).click();
    await page.reload();
    await assertShows(region(page, 'Hoisting'), files[hostileName]);
    await assertFitsWidth(page);
    assert.equal(await page.locator('img').count(), 0);
  }));

test('a comparison is part of the report', () => {
  const later = benchReport({ ...files, 'b/tiny.html': list }, '--compare', report.replace(/html$/, 'json'));
  return withPage(later, {}, (page) => assertShows(region(page, 'What moved'), 'tiny.html'));
});

test('of 2,000 templates a page is drawn at a time, and all can be found', () => {
  const many = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`t${index}.html`, `<p>${index}</p>`]));
  return withPage(benchReport(many), {}, async (page) => {
    assert.equal((await listed(page)).length, 50);
    await page.getByRole('button', { name: 'Show more' }).click();
    assert.equal((await listed(page)).at(-1), 't99.html');
    await page.getByRole('searchbox').fill('t1999');
    assert.deepEqual(await listed(page), ['t1999.html']);
  });
});

test('the audit report lists and filters findings, with their code as text', () =>
  withPage(auditReport(files), narrow, async (page) => {
    const findings = region(page, 'Findings');
    await assertShows(findings, `${hostileName}:1:`);
    await assertShows(findings, '<p @keyup.13="a" title="<!--<script>">');
    await assertShows(region(page, 'Left out'), 'haml');
    await assertFitsWidth(page);
    assert.equal(await page.locator('img').count(), 0);

    await region(page, 'By rule').getByRole('button', { name: 'filter' }).click();
    assert.equal(await findings.getByRole('listitem').count(), 1);
    await assertShows(findings, 'Größe.vue:4:');
    await page.getByRole('searchbox').fill('no such words');
    await assertShows(findings, 'Nothing matches');
  }));

test('the audit report of a clean project says so', () =>
  withPage(auditReport({ 'a.html': '<hr>' }), {}, (page) => assertShows(region(page, 'Findings'), 'No findings')));
