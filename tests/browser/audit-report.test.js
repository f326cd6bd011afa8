import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import {
  assertFitsPhone,
  assertShows,
  hostileMarkup,
  pageBrightness,
  phone,
  region,
  withPage,
} from '../support/browser.js';
import { auditReport } from '../support/reports.js';
import { binary, project, runProgram } from '../support/run-vtc.js';

const root = "my shop's app";
const hostileName = '<img src=none onerror=wasRun=1> #?&.vue';
const sources = {
  'package.json': JSON.stringify({ dependencies: { vue: '^2.7.0', 'element-ui': '^2.15.0' } }),
  'src/Größe.vue': `\uFEFF<template>\r\n  <p>😀\r\n${' '.repeat(60)}<input class="${'wide '.repeat(20)}" @keyup.13="pick">\r\n  </p>\r\n</template>`,
  'src/Knob.vue': `<template><button @click="$emit('click')" /></template>\n<script>\nexport default {}\n</script>`,
  'src/Caller.vue': `<template>
  <knob @click="turn" />
</template>
<script>
import Knob from './Knob.vue'
export default { components: { Knob }, methods: { turn() {} } }
</script>`,
  'src/Form.vue': `<template>
  <div>
    <el-button size="mini">Go</el-button>
    <input type="number" v-model="amount">
    <router-link to="/" exact>Home</router-link>
    <x-list inline-template><p>{{ a }}</p></x-list>
    <!-- A note -->
    <b v-for="n in 3" :key="n">{{ n }}</b> <i>and</i>
  </div>
</template>
<script>
export default { data: () => ({ amount: '' }), beforeDestroy() { this.$off() } }
</script>`,
  'src/clean.js': 'export default 1\n',
  'src/broken.js': 'export default {\n  a: ,\n}\n',
};
const inRoot = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [`${root}/${name}`, text]));
const shop = project(inRoot(sources));
const report = auditReport(shop, root);
const findingsOf = (...flags) =>
  shop.records(['audit', root, ...flags]).flatMap(({ file, findings }) => findings.map((each) => ({ ...each, file })));
const findings = findingsOf();

const cards = (page) => region(page, 'Findings').locator('.cards > li');
const shownRules = (page) => cards(page).locator('header b').allTextContents();
const rulesWhere = (test) => findings.filter(test).map(({ rule }) => rule);
const cardOf = (page, rule) => cards(page).filter({ has: page.getByText(rule, { exact: true }) });
const tile = (page, name) => page.locator('.tiles > div', { has: page.getByRole('button', { name }) });

async function search(page, query) {
  await page.getByRole('searchbox').fill(query);
  return shownRules(page);
}

test('the page names its project, and counts as the text report does', () =>
  withPage(report, {}, async (page) => {
    assert.equal(await page.title(), `${root} · vtc audit`);
    await assertShows(page.locator('.headline h2'), root);
    const text = shop.run(['audit', root]).stdout;
    await assertShows(page.locator('.headline'), /Audited \d+ files/.exec(text)[0]);
    const [, safe, unsafe, byHand] = /(\d+) safe .*?(\d+) unsafe .*?(\d+) by hand/.exec(text);
    for (const [name, count] of Object.entries({ Safe: safe, Unsafe: unsafe, 'By hand': byHand })) {
      assert.equal(
        await tile(page, new RegExp(`^${name}`))
          .locator('.figure')
          .textContent(),
        count,
      );
    }
    await assertShows(region(page, 'Left out'), 'broken.js:2:6');
  }));

test('each tile shows the findings that it counts', () =>
  withPage(report, {}, async (page) => {
    for (const [name, belongs] of [
      [/^Safe/, ({ fix }) => fix?.safe],
      [/^Unsafe/, ({ fix }) => fix && !fix.safe],
      [/^By hand/, ({ fix }) => !fix],
      [/^Runs on Vue 2/, ({ fix }) => fix?.runsOnVue2],
      [/^Warnings/, ({ severity }) => severity === 'warning'],
    ]) {
      const expected = rulesWhere(belongs);
      assert.ok(expected.length > 0 && expected.length < findings.length, name);
      await tile(page, name).click();
      assert.deepEqual(await shownRules(page), expected, name);
      assert.equal(await tile(page, name).locator('.figure').textContent(), String(expected.length));
    }
  }));

test("the first step's command runs in a shell, and fixes the findings that the step shows", () =>
  withPage(report, { permissions: ['clipboard-read', 'clipboard-write'] }, async (page) => {
    const step = region(page, 'Where to start').getByRole('listitem').first();
    await step.getByRole('button', { name: 'Copy' }).click();
    await assertShows(step, 'Copied');
    const command = await page.evaluate('navigator.clipboard.readText()');
    await step.getByRole('button', { name: /\d+ findings/ }).click();

    const { folder } = project(inRoot(sources));
    const script = `vtc() { "$0" "$@" --format jsonl; }; ${command}`;
    const records = runProgram('sh', ['-c', script, binary], { cwd: folder }).stdout.trim().split('\n').map(JSON.parse);
    const fixed = records.flatMap((record) => record.fixed.map(({ rule }) => rule));
    assert.deepEqual((await shownRules(page)).sort(), fixed.sort());
    assert.match(readFileSync(join(folder, root, 'src/Größe.vue'), 'utf8'), /@keyup\.enter/);
  }));

test('the command for the plan runs, whether a folder or a file was audited', async () => {
  for (const [audited, path] of [
    [shop, root],
    [project(sources), 'src/Form.vue'],
  ]) {
    await withPage(auditReport(audited, path), {}, async (page) => {
      const command = await page.locator('.beyond-steps .command code').textContent();
      const { stdout } = runProgram('sh', ['-c', `vtc() { "$0" "$@"; }; ${command}`, binary], { cwd: audited.folder });
      assert.match(stdout, /element-plus/);
    });
  }
});

test('a card shows its code, the diff of its fix, its advice and the code of related places', () =>
  withPage(report, {}, async (page) => {
    const key = cardOf(page, 'key-code-modifier').filter({ hasText: 'Größe.vue:3:' });
    assert.equal(await key.locator('mark').textContent(), '13');
    await assertShows(key.locator('.removed'), '@keyup.13="pick">');
    await assertShows(key.locator('.added'), '@keyup.enter="pick">');
    assert.equal(await key.locator('.removed').getAttribute('data-line'), '3');
    await assertShows(key, 'runs on Vue 2');
    await assertShows(cardOf(page, 'library-prop'), 'Vue 3 only');

    const { advice } = findings.find(({ rule }) => rule === 'inline-template');
    await assertShows(cardOf(page, 'inline-template'), `By hand: ${advice.replaceAll('`', '')}`);
    await assertShows(cardOf(page, 'router-link-matching'), 'If not:');
    await assertShows(cardOf(page, 'undeclared-emit'), `${root}/src/Caller.vue:2:9 <knob @click="turn" />`);
    await assertShows(cardOf(page, 'undeclared-emit').locator('.added').nth(1), "emits: ['click']");
  }));

test('the search finds related places, pasted locations and every word of a card', () =>
  withPage(report, {}, async (page) => {
    assert.deepEqual(await search(page, 'caller.vue'), ['undeclared-emit']);
    const printed = shop.run(['audit', root]).stdout.match(/^.*Form\.vue:6:.*$/m)[0];
    for (const location of [
      'Form.vue:6',
      './src/Form.vue:6:13:',
      'src\\Form.vue(6,13)',
      `${shop.folder}/${root}/src/Form.vue:6:1`,
      printed,
    ]) {
      assert.deepEqual(await search(page, location), ['inline-template'], location);
    }
    assert.deepEqual(await search(page, 'Form.vue:60'), []);
    await assertShows(region(page, 'Findings'), 'Nothing matches');

    await search(page, '');
    const texts = await cards(page).evaluateAll((all) => all.map((card) => card.innerText));
    for (const [index, text] of texts.entries()) {
      const words = text.replace('About this rule', '').replace(/\s+/g, ' ');
      assert.ok((await search(page, words)).includes(findings[index].rule), words);
    }
  }));

test('charts narrow the other filters, and count a file that is only a related place', () =>
  withPage(report, {}, async (page) => {
    await page.getByLabel('Kind of work').selectOption('safe');
    await page.getByRole('searchbox').fill('vue');
    await region(page, 'By subject').getByRole('button', { name: 'UI libraries' }).click();
    assert.deepEqual(await shownRules(page), ['library-prop']);
    assert.equal(await page.getByRole('searchbox').inputValue(), 'vue');
    assert.equal(await page.getByLabel('Kind of work').inputValue(), 'safe');
    await page.keyboard.press('Enter');
    await region(page, 'Most affected files').getByRole('button', { name: 'Caller.vue' }).click();
    assert.deepEqual(await shownRules(page), ['undeclared-emit']);

    await page.getByRole('button', { name: 'Clear filters' }).click();
    await region(page, 'By subject').getByRole('button', { name: 'Scripts' }).click();
    assert.ok((await shownRules(page)).includes('removed-script-api'));
    assert.ok(!(await shownRules(page)).includes('inline-template'));
  }));

test('filters and theme survive a reload, and travel in the address', async () => {
  const expected = rulesWhere(({ fix, file }) => !fix && file.endsWith('Form.vue'));
  let fragment;
  await withPage(report, {}, async (page) => {
    await page.getByLabel('Kind of work').selectOption('manual');
    await page.getByRole('searchbox').fill('Form.vue');
    await page.getByRole('button', { name: 'light and dark' }).click();
    await page.reload();
    assert.deepEqual(await shownRules(page), expected);
    fragment = await page.evaluate('location.hash');
  });
  await withPage(report, { fragment }, async (page) => {
    assert.deepEqual(await shownRules(page), expected);
    assert.ok((await pageBrightness(page)) < 64);
    await page.evaluate('location.hash = "rule=no-such-rule&work=constructor"');
    await assertShows(page.getByRole('status'), `${findings.length} of ${findings.length}`);
  });
});

test('on a phone, marked code is in view, and markup stays text', () => {
  const hostile = `<template>${hostileMarkup.replace('<p', '<p @keyup.27="a"')}</template>`;
  return withPage(auditReport(project({ ...sources, [hostileName]: hostile }), '.'), phone, async (page) => {
    await assertShows(region(page, 'Findings'), `${hostileName}:1:`);
    await assertShows(region(page, 'Findings'), '<p @keyup.27="a" title="<!--<script>">');
    assert.equal(await page.locator('img').count(), 0);
    await assertFitsPhone(page);
    const edges = await page
      .locator('mark')
      .evaluateAll((all) => all.map((mark) => mark.getBoundingClientRect().right));
    assert.ok(edges.length >= findings.length && Math.max(...edges) <= phone.viewport.width);
  });
});

test('with --all, info findings have a tile, and their fixes count as unsafe', () => {
  const all = findingsOf('--all');
  const notes = all.filter(({ severity }) => severity === 'info');
  assert.ok(notes.some(({ fix }) => fix?.safe));
  return withPage(auditReport(shop, root, '--all'), {}, async (page) => {
    await tile(page, /^Info/).click();
    assert.equal(await cards(page).count(), notes.length);
    await assertShows(region(page, 'Findings'), 'Optional fix');
    await page.getByLabel('Kind of work').selectOption('safe');
    assert.equal(await cards(page).count(), 0);
  });
});

test("the commands repeat the audit's flags, and ask for --force where fix does", () => {
  const onVue3 = project({ 'package.json': '{"dependencies":{"vue":"^3.5.0"}}', 'A.vue': sources['src/Größe.vue'] });
  return withPage(auditReport(onVue3, '.', '--rule', 'key-code-modifier', '--no-ignore'), {}, (page) =>
    assertShows(region(page, 'Where to start'), '--force --rule key-code-modifier --no-ignore .'),
  );
});

test('of many paths, the headline names a few', () => {
  const names = ['a', 'b', 'c', 'd', 'e'].map((name) => `${name}.html`);
  const audited = project(Object.fromEntries(names.map((name) => [name, '<hr>'])));
  return withPage(auditReport(audited, ...names), {}, (page) =>
    assertShows(page.locator('.headline'), 'Audited 5 files in a.html, b.html and 3 more'),
  );
});

test('without findings the page says so, and says what it did not see', async () => {
  const clean = project({ 'a.html': '<hr>' });
  const expectVerdict = (path, verdict) =>
    withPage(path, {}, async (page) => {
      assert.equal(await region(page, 'Findings').locator('.empty').textContent(), verdict);
      assert.equal(await region(page, 'Where to start').count(), 0);
    });
  await expectVerdict(auditReport(clean, '.'), 'No findings.');
  clean.write({ 'b.html': '<input @keyup.13="a">' });
  clean.run(['audit', '.', '--write-baseline', 'known.json']);
  clean.write({ 'c.vue': '<template lang="haml">p</template>' });
  await expectVerdict(auditReport(clean, '.', '--baseline', 'known.json'), 'No new findings in what could be read.');
});

test('many findings on one long line hold that line once, and Tab goes on into the next page of cards', () => {
  const line = `<div>${'<input @keyup.13="a">'.repeat(400)}</div>`;
  const path = auditReport(project({ 'a.html': line }), '.');
  assert.equal(readFileSync(path, 'utf8').split('@keyup.13=').length - 1, 400);
  return withPage(path, {}, async (page) => {
    assert.ok((await cards(page).first().textContent()).length < 1500);
    await page.getByRole('button', { name: 'Show more' }).press('Enter');
    await page.keyboard.press('Tab');
    assert.equal(await cards(page).nth(50).locator(':focus').count(), 1);
  });
});
