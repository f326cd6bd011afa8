// One walk through each page in a second browser engine.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { projectRoot } from '../../tools/oracle/cases.js';
import { partOf, withFirefoxPage } from '../support/firefox.js';
import { officialVue3, playgroundPath, viewNames } from '../support/playground-page.js';
import { auditReport, benchReport } from '../support/reports.js';
import { project } from '../support/run-vtc.js';
import { assertShows } from '../support/shown-text.js';

const template = '<div :id="x"><p><b>é😀</b></p><input @keyup.13="send"></div>';
const fixed = template.replace('13', 'enter');
const region = (page, name) => partOf(page, `[aria-label="${name}"]`);

async function withControl(page, key) {
  await page.keyboard.down('Control');
  await page.keyboard.press(key);
  await page.keyboard.up('Control');
}

async function assertFitsWidth(page) {
  assert.equal(await page.evaluate('document.documentElement.scrollWidth - document.documentElement.clientWidth'), 0);
}

test('the playground compiles what is typed, fixes it once, undoes that, and returns from a lesson', () =>
  withFirefoxPage(playgroundPath, {}, async (page) => {
    await page.click('.cm-content');
    await withControl(page, 'a');
    await page.keyboard.type(template);
    await assertShows(region(page, 'Vue 2 output'), vue2Compiler.compile(template).render);
    await assertShows(region(page, 'Vue 3 output'), officialVue3(template));

    await assertShows(region(page, 'Findings'), 'key-code-modifier');
    await page.locator('button:enabled::-p-text(Apply fix)').click({ count: 2 });
    await assertShows(region(page, 'Vue 3 output'), officialVue3(fixed));
    await withControl(page, 'z');
    await assertShows(region(page, 'Vue 3 output'), officialVue3(template));

    await page.select('[aria-label="Lesson"]', '09-svg');
    await assertShows(region(page, 'Template'), '<svg>');
    await page.evaluate('history.back()');
    await assertShows(region(page, 'Template'), template);
  }));

test('the Run view renders on both versions', () =>
  withFirefoxPage(playgroundPath, { fragment: '#view=run&template=<p>{{ name }}</p>' }, async (page) => {
    await page.click('.run .primary');
    for (const name of ['On Vue 2', 'On Vue 3']) await assertShows(region(page, name), '<p>name</p>');
  }));

test('every view of the playground fits a narrow window, and the theme survives a reload', () =>
  withFirefoxPage(playgroundPath, { width: 390 }, async (page) => {
    for (const name of viewNames) {
      await page.locator(`[role=tab]::-p-text(${name})`).click();
      await assertShows(partOf(page, '[role=tab][aria-selected=true]'), name);
      await assertFitsWidth(page);
    }
    const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
    const before = await background();
    await page.click('button.theme');
    const after = await background();
    assert.notEqual(after, before);
    await page.reload();
    await page.waitForSelector('main');
    assert.equal(await background(), after);
  }));

const files = { 'a.html': template, 'b.html': '<p>{{ a | b }}</p>' };

test("the benchmark's report unpacks a template, and Back returns to the table", () =>
  withFirefoxPage(benchReport(files), { width: 390 }, async (page) => {
    await assertFitsWidth(page);
    await page.locator('td a::-p-text(a.html)').click();
    await assertShows(region(page, 'Vue 3 output'), officialVue3(template));
    await assertFitsWidth(page);
    await page.evaluate('history.back()');
    await page.waitForSelector('table[aria-label="Templates"]', { visible: true });
  }));

test("the audit's search stays within the browser's limit on changes of the address", () =>
  withFirefoxPage(auditReport(project(files), '.'), {}, async (page) => {
    await assertShows(partOf(page, '[role=status]'), '2 of 2');
    await page.$eval('[type=search]', (box) => {
      for (let count = 300; count >= 0; count--) {
        box.value = count > 0 ? `t${count}` : 'keyup';
        box.dispatchEvent(new Event('input', { bubbles: true }));
      }
    });
    await assertShows({ textContent: () => page.evaluate('location.hash') }, '#search=keyup');
    await assertShows(partOf(page, '[role=status]'), '1 of 2');
    const flood = 'for (let count = 0; count < 300; count++) history.replaceState(null, "", `#${count}`)';
    await assert.rejects(page.evaluate(flood), /insecure/, 'this browser has no limit');
  }));

test('the plan of a migration fits a narrow window', () => {
  const { folder, run } = project({});
  const path = join(folder, 'plan.html');
  writeFileSync(path, run(['migrate', '--format', 'html', join(projectRoot, 'tests/samples/vue-cli')]).stdout);
  return withFirefoxPage(path, { width: 390 }, async (page) => {
    await assertShows(partOf(page, 'main'), 'vue-router');
    await assertFitsWidth(page);
  });
});
