import { compile as compileWithVue3 } from '@vue/compiler-dom';
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import {
  assertFitsPhone,
  assertShows,
  highlighted,
  hostileMarkup,
  isInSight,
  pageBrightness,
  phone,
  region,
  strictHistory,
  withPage,
} from '../support/browser.js';
import { benchReport } from '../support/reports.js';

const list = '<ul>\n  <li v-for="row in rows" :key="row" @keyup.13="pick">{{ row | upper }} 😀</li>\n</ul>';
const hostileName = '<img src=none onerror=wasRun=1> #?&.html';
const files = {
  'a/Größe.vue': `\uFEFF<script>export default {}</script>\r\n<template>\r\n${list.replaceAll('\n', '\r\n')}\r\n</template>`,
  'b/tiny.html': '<hr>',
  'c/haml.vue': '<template lang="haml">p</template>',
  [hostileName]: hostileMarkup.replace('<p', '<p @keyup.13="a"'),
};

const report = benchReport(files);
const listed = async (page) =>
  (await region(page, 'Templates').getByRole('link').allTextContents()).map((path) => path.split('/').at(-1));

test('the table of templates sorts, searches and filters', () =>
  withPage(report, {}, async (page) => {
    assert.equal(await region(page, 'Time against size').locator('circle').count(), 6);
    // The template with hostile markup does not compile, and so has no cost.
    assert.equal(await region(page, 'Re-render cost').locator('circle').count(), 2);
    await assertShows(region(page, 'Left out'), 'haml');

    await page.getByRole('button', { name: 'Size', exact: true }).click();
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
    await region(page, 'Templates').getByRole('link', { name: 'Größe.vue' }).click();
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

test("a template's markup and name show as text, on a phone too", () =>
  withPage(report, phone, async (page) => {
    await assertFitsPhone(page);
    await region(page, 'Templates').getByRole('link', { name: hostileName }).click();
    await page.reload();
    await assertShows(region(page, 'Hoisting'), files[hostileName]);
    await assertFitsPhone(page);
    assert.equal(await page.locator('img').count(), 0);
  }));

test('a comparison shows what moved, and the templates that came, went or changed', () => {
  const changed = { 'a/Größe.vue': files['a/Größe.vue'], 'b/tiny.html': list, 'new.html': '<br>' };
  const later = benchReport(changed, '--compare', report.replace(/html$/, 'json'));
  return withPage(later, phone, async (page) => {
    await assertShows(region(page, 'What moved'), 'tiny.html');
    for (const row of ['tiny.html other code', 'new.html added', `${hostileName} removed`]) {
      await assertShows(region(page, 'Changed since then'), row);
    }
    await assertFitsPhone(page);
    await region(page, 'Changed since then').getByRole('link', { name: 'new.html' }).click();
    await assertShows(region(page, 'Hoisting'), '<br>');
  });
});

const jsonOf = (path) => JSON.parse(readFileSync(path.replace(/html$/, 'json'), 'utf8'));

test('with --peers, each compiler has its speed, its ratio and its share of exact outputs', () => {
  const path = benchReport({ 'list.html': list }, '--peers');
  return withPage(path, {}, async (page) => {
    const rows = await region(page, 'Beside other compilers').locator('tbody tr').allTextContents();
    const { peers } = jsonOf(path);
    assert.equal(rows.length, peers.length);
    const { lowestRatio, highestRatio } = peers.find(({ name }) => name === '@vue/compiler-dom');
    const row = rows.find((text) => text.startsWith('@vue/compiler-dom'));
    assert.ok(row.includes(`× (${lowestRatio.toFixed(1)} to ${highestRatio.toFixed(1)})`), row);
    assert.ok(
      rows.some((text) => text.startsWith('vtc') && text.endsWith('100.0%')),
      rows.join(),
    );
  });
});

test('a corpus with nothing to measure says why', () =>
  withPage(benchReport({ 'haml.vue': files['c/haml.vue'] }), {}, async (page) => {
    await assertShows(page.getByRole('main'), 'No templates.');
    await assertShows(region(page, 'Left out'), 'haml');
  }));

const keyedRows = '<template v-for="a in b"><p :key="a">{{ a }}</p></template>\n'.repeat(37);
const mixed = {
  'key-on-child.html': `<div>\n${keyedRows}<hr :id="last"></div>`,
  'two-roots.html': '<p>a</p><p>b</p>',
  'unfinished.html': '<p>{{ a + }}</p>',
  // The lessons give these as 6/6 against 1/1, and 4/4 against 5/5.
  'constant.html': '<div :id="x"><p :title="1"><b>a</b><i>b</i></p></div>',
  'fragment.html': '<div :id="x"><img v-for="i in list" :key="i" :src="i"></div>',
  'same.html': '<hr :id="x">',
};
const mixedReport = benchReport(mixed);
const cellsOf = (page, title) => page.locator(`td[data-label="${title}"]`).allTextContents();

test('the templates that only one version rejects can be found', () =>
  withPage(mixedReport, {}, async (page) => {
    const rejectedBy = (source) => {
      const errors = [];
      compileWithVue3(source, { prefixIdentifiers: true, onError: (error) => errors.push(error) });
      return [vue2Compiler.compile(source).errors.length > 0, errors.length > 0].join();
    };
    const names = Object.keys(mixed).sort();
    const where = (verdicts) => names.filter((name) => rejectedBy(mixed[name]) === verdicts);
    await page.getByRole('button', { name: 'Only Vue 3 rejects' }).click();
    assert.deepEqual(await listed(page), where('false,true'));
    assert.deepEqual([await cellsOf(page, 'Vue 2 errors'), await cellsOf(page, 'Vue 3 errors')], [['0'], ['37']]);
    assert.deepEqual(await cellsOf(page, 'Vue 3 work'), ['–']);
    for (const [choice, verdicts] of Object.entries({ v2: 'true,false', both: 'true,true', none: 'false,false' })) {
      await page.getByLabel('Errors', { exact: true }).selectOption(choice);
      assert.deepEqual(await listed(page), where(verdicts));
    }
  }));

test('an error stays in sight while the output follows the pointer, and lists every place', () =>
  withPage(
    mixedReport,
    { fragment: '#file=./key-on-child.html', viewport: { width: 1280, height: 1400 } },
    async (page) => {
      const output = region(page, 'Vue 3 output');
      await region(page, 'Hoisting').getByText('<hr :id="last">').hover();
      assert.ok((await output.locator('.scrolls').evaluate((pane) => pane.scrollTop)) > 500);
      assert.ok(await isInSight(output.getByText('error 2:')));
      await output.getByText('Also in 36 other places').click();
      assert.ok(await output.getByText(/^38:\d+/).isVisible());
      await assertShows(region(page, 'Cost of one re-render'), 'Vue 3 rejects this template');
    },
  ));

test('the page says which compiler is slower and where Vue 3 saves most, and its tiles agree', () =>
  withPage(mixedReport, {}, async (page) => {
    const { totals } = jsonOf(mixedReport);
    const [v2, v3] = [totals.v2, totals.v3].map(({ phases }) => Object.values(phases).reduce((a, b) => a + b));
    const ratio = Math.max(v3 / v2, v2 / v3);
    const summary = region(page, 'In short');
    await assertShows(summary, `Vue ${v3 >= v2 ? 3 : 2} is slower: it takes ${ratio.toFixed(ratio < 10 ? 2 : 1)}×`);
    await assertShows(summary, "vtc's own two compilers");
    await assertShows(summary, 'saves most re-render work in ./constant.html (12 → 2).');
    await assertShows(summary, 'adds most in ./fragment.html (8 → 10).');
    // Throughputs would not be in the ratio of the times, since the versions read different bytes.
    assert.doesNotMatch(await page.locator('.tiles').textContent(), /B\/s/);

    await summary.getByRole('button', { name: 'Rank all' }).click();
    assert.deepEqual(await cellsOf(page, 'Vue 3 saves'), ['10', '0', '-2', '–', '–', '–']);
    await page.getByRole('button', { name: 'Time ratio' }).click();
    const ratios = (await cellsOf(page, 'Time ratio')).map(parseFloat);
    assert.deepEqual(
      ratios,
      ratios.toSorted((a, b) => b - a),
    );
  }));

test('filters, order and theme survive a reload and a visit to a template, and travel in the address', async () => {
  let fragment;
  await withPage(mixedReport, {}, async (page) => {
    await page.getByLabel('Errors', { exact: true }).selectOption('none');
    await page.getByRole('button', { name: 'Vue 3 work' }).click();
    await page.getByRole('button', { name: 'light and dark' }).click();
    await region(page, 'Templates').getByRole('link', { name: 'same.html' }).click();
    await region(page, 'Hoisting').waitFor();
    assert.equal(await page.title(), 'same.html · . · vtc benchmark');
    await page.reload();
    await page.getByRole('link', { name: 'All templates' }).click();
    await region(page, 'Templates').waitFor();
    assert.equal(await page.title(), '. · vtc benchmark');
    fragment = await page.evaluate('location.hash');
  });
  await withPage(mixedReport, { fragment }, async (page) => {
    assert.deepEqual(await listed(page), ['fragment.html', 'constant.html', 'same.html']);
    assert.ok((await pageBrightness(page)) < 64);
  });
});

test('an address that names no template says so', () =>
  withPage(report, { fragment: '#file=old/tiny.html' }, async (page) => {
    await assertShows(region(page, 'Not in this report'), 'No template of this report has that path');
    await page.getByRole('link', { name: 'b/tiny.html' }).click();
    await assertShows(region(page, 'Hoisting'), '<hr>');
    await page.evaluate('location.hash = "file=./c/haml.vue"');
    await assertShows(region(page, 'Not in this report'), 'This file was left out');
  }));

test('typing faster than a browser lets the address change loses nothing', () =>
  withPage(report, { initScript: strictHistory }, async (page) => {
    await page.getByRole('searchbox').evaluate((box) => {
      for (let count = 1; count <= 300; count++) {
        box.value = `t${count}`;
        box.dispatchEvent(new Event('input', { bubbles: true }));
      }
    });
    await page.waitForURL(/#search=t300$/);
  }));

test('on a phone every figure has its label, and a tapped tooltip goes away', () =>
  withPage(mixedReport, phone, async (page) => {
    assert.equal(
      await page.evaluate(`getComputedStyle(document.querySelector('td.numeric'), '::before').content`),
      '"Size"',
    );
    await region(page, 'Templates').getByRole('link', { name: 'constant.html' }).tap();
    const node = region(page, 'Hoisting').getByText('<p :title="1">').first();
    for (const dismiss of [
      () => page.getByRole('heading', { name: 'Hoisting' }).tap(),
      () => page.evaluate('scrollBy(0, 60)'),
    ]) {
      await node.tap();
      await assertShows(page.getByRole('tooltip'), ':title="1"');
      await dismiss();
      await page.getByRole('tooltip').waitFor({ state: 'hidden' });
    }
    await assertFitsPhone(page);
  }));

test("no figure is cut on a phone, and a row's name stays in sight where the table scrolls", async () => {
  const rows = '<p v-for="a in 400" :key="a"><b v-for="b in 400" :key="b">{{ b }}</b></p>';
  const path = benchReport({ 'rows.html': `<div>${rows}</div>` });
  await withPage(path, { ...phone, fragment: '#file=./rows.html' }, async (page) => {
    await assertShows(page.locator('.counts').first(), '320,401 / 320,401');
    const isCut = (all) => all.map((cell) => cell.scrollWidth > cell.clientWidth);
    assert.deepEqual(new Set(await page.locator('.costs td:not(.node)').evaluateAll(isCut)), new Set([false]));
    await assertFitsPhone(page);
  });
  await withPage(path, { viewport: { width: 800, height: 720 } }, async (page) => {
    const frame = region(page, 'Templates').locator('.table-frame');
    await frame.scrollIntoViewIfNeeded();
    assert.ok((await frame.evaluate((element) => ((element.scrollLeft = 9999), element.scrollLeft))) > 0);
    assert.ok(await isInSight(frame.getByRole('link')));
  });
});

test('of 2,000 templates a page is drawn at a time, all can be found, and Back keeps the place', () => {
  const many = Object.fromEntries(Array.from({ length: 2000 }, (_, index) => [`t${index}.html`, `<p>${index}</p>`]));
  return withPage(benchReport(many), {}, async (page) => {
    assert.equal((await listed(page)).length, 50);
    await page.getByRole('button', { name: 'Show more' }).press('Enter');
    assert.equal((await listed(page)).at(-1), 't99.html');
    await page.keyboard.press('Tab');
    await assertShows(page.locator(':focus'), 't50.html');

    const link = region(page, 'Templates').getByRole('link', { name: 't80.html' });
    await link.scrollIntoViewIfNeeded();
    const place = await page.evaluate('scrollY');
    await link.click();
    for (const leave of [() => {}, () => page.goForward()]) {
      await leave();
      await region(page, 'Hoisting').waitFor();
      await page.goBack();
      await link.waitFor();
      assert.equal(await page.evaluate('scrollY'), place);
      await assertShows(page.locator(':focus'), 't80.html');
    }
    await page.getByRole('searchbox').fill('t1999');
    assert.deepEqual(await listed(page), ['t1999.html']);
  });
});
