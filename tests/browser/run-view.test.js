import assert from 'node:assert/strict';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { readLessons } from '../../tools/playground/lessons.js';
import { assertShows } from '../support/browser.js';
import { listen, running } from '../support/listeners.js';
import { withPlayground } from '../support/playground.js';

/** Opens the Run view as a shared link with these fields would, and names its parts. */
function withRunView(fields, visit, options = {}) {
  return withPlayground({ fields: { view: 'run', ...fields }, ...options }, ({ page, editor, button }) => {
    const columns = ['On Vue 2', 'On Vue 3'].map((name) => page.getByRole('group', { name }));
    return visit({
      page,
      editor,
      columns,
      rendered: columns.map((column) => column.frameLocator('iframe').frameLocator('iframe').locator('body > div')),
      data: page.getByRole('textbox', { name: 'Data' }),
      timings: page.getByRole('group', { name: 'Timings' }),
      press: (name) => button(name).click(),
    });
  });
}

const assertAllShow = (locators, text) => Promise.all(locators.map((each) => assertShows(each, text)));
const assertNothingRuns = async (page) => assert.equal(await page.locator('iframe').count(), 0);

test('both versions render the made-up data, follow edits of it, and answer a click', () => {
  const template =
    '<p @click="count++"><b v-for="row in rows" :key="row.id">{{ row.name }}</b>{{ $t() }}{{ count }}</p>';
  return withRunView({ template, items: 2 }, async ({ page, rendered, data, press }) => {
    await press('Run');
    await assertAllShow(rendered, 'name-1 name-2 t 1');
    await rendered[1].locator('p').click();
    await assertShows(rendered[1], 't 2');

    await data.fill('{"rows": [{"id": 1, "name": "<i>größe"}], "$t": {"()": "said"}, "count": 7}');
    await assertAllShow(rendered, '<i>größe said 7');
    await data.fill('{"rows": [');
    await assertShows(page.getByRole('tabpanel'), 'The data cannot be read');
    assert.ok(await page.getByRole('button', { name: 'Measure' }).isDisabled());
    await data.fill('{"rows": []}');
    await assertShows(page.getByRole('tabpanel'), 'The template also reads count, $t.');
    await assertShows(page.getByRole('tabpanel'), 'Not rendered: Vue 2 threw TypeError: $t is not a function');

    await press('Make it up again');
    await press('Run');
    await assertAllShow(rendered, 'name-1 name-2 t 1');
  });
});

test('each version shows what it makes of the template', () =>
  withRunView({ template: '<p :foo="false"/>' }, async ({ columns, rendered, editor, press }) => {
    await press('Run');
    await assertShows(columns[0].locator('pre'), '<p></p>');
    await assertShows(columns[1].locator('pre'), '<p foo="false"></p>');

    await editor.fill('<p>one</p><p>two</p>');
    await press('Run');
    await assertShows(columns[0], 'Vue 2 rejects this template');
    await assertShows(rendered[1], 'one two');
    await editor.fill('<p>{{ a b }}</p>');
    await assertShows(editor.page().getByRole('tabpanel'), 'both versions reject it');
  }));

test('nothing runs from a link, after an edit of the text, or behind another view', () =>
  withRunView({ template: '<p>{{ a }}</p>', data: '{"a": "first"}' }, async (parts) => {
    const { page, columns, rendered, editor, press } = parts;
    await assertAllShow(columns, 'Nothing runs until you press Run');
    await assertNothingRuns(page);
    for (const leave of [
      () => editor.fill('<b>{{ a }}</b>'),
      () => page.evaluate(`location.hash = location.hash.replace('first', 'first!')`),
      () => press('Stop'),
      () => page.getByRole('tab', { name: 'Cost' }).click(),
    ]) {
      await press('Run');
      await assertAllShow(rendered, 'first');
      await leave();
      await page.locator('iframe').first().waitFor({ state: 'detached' });
      await assertNothingRuns(page);
    }
  }));

test('a hang ends by itself, and the text and the page outlive it', () => {
  const hanging = '<p>{{ (() => { for (;;); })() }}</p>';
  return withRunView({ template: '<p/>' }, async ({ page, columns, rendered, editor, press }) => {
    await editor.fill(hanging);
    await press('Run');
    await assertAllShow(columns, 'Not rendered');
    assert.equal(await editor.textContent(), hanging);
    assert.equal(new URLSearchParams(new URL(page.url()).hash.slice(1)).get('template'), hanging);

    await editor.fill('<p>{{ mended }}</p>');
    await press('Run');
    await assertAllShow(rendered, 'mended');
  });
});

test('a template sends no request, does not reach the page, and runs no script', async () => {
  const outside = await listen();
  const prying = running('try { top.wasRun = 1 } catch { return "kept out" }');
  const component = `<template><p><i v-html="'<img src=a onerror=window.wasRun=1>'"/>${prying}
    <component is="script">window.wasRun = 1</component></p></template><script>window.wasRun = 1</script>`;
  const visit = async ({ page, columns, rendered, editor, press }) => {
    await press('Run');
    await assertAllShow(rendered, 'kept out');
    for (const body of rendered) assert.equal(await body.evaluate('window.wasRun'), undefined);
    for (const template of [outside.requesting, outside.leaving]) {
      await editor.fill(template);
      await press('Run');
      for (const column of columns) await column.locator('details:visible, [role=alert]').waitFor();
      await page.waitForTimeout(300);
    }
  };
  await withRunView({ template: component }, visit, { offline: false }).finally(outside.close);
  // Chromium connects ahead of a frame's navigation, and only then finds that it is forbidden.
  assert.deepEqual(
    outside.contacts.filter((contact) => contact !== 'connection'),
    [],
  );
});

test('a lesson is measured on a button, with the change that its figures are for', () =>
  withRunView({ view: 'hoisting' }, async ({ page, timings, data, press }) => {
    await page.getByRole('combobox', { name: 'Lesson' }).selectOption('08-static-in-loop');
    await press('Time it');
    await assertShows(timings, 'each update changes 1 value');
    const effects = await timings.getByRole('rowheader').allTextContents();
    assert.deepEqual(effects, ['Vue 3 against Vue 2', "Vue 2's static trees", "Vue 3's hoisting", "Vue 3's blocks"]);
    assert.equal((await timings.textContent()).match(/\d\s[nµm]s ±\d+%/g).length, 10);
    await assertNothingRuns(page);

    assert.ok(await timings.getByText('before your last change').isHidden());
    await data.fill('{"x": 1, "list": []}');
    await timings.getByText('before your last change').waitFor();
  }));

test('every lesson runs on both versions', () =>
  withRunView({}, async ({ page, columns, press }) => {
    for (const { id } of readLessons(projectRoot)) {
      await page.getByRole('combobox', { name: 'Lesson' }).selectOption(id);
      await page.getByRole('tab', { name: 'Run' }).click();
      assert.equal(await page.getByLabel('What an update changes').inputValue(), 'only x', id);
      await press('Run');
      for (const column of columns) await column.locator('details:visible').waitFor();
      const [vue2, vue3] = await Promise.all(columns.map((column) => column.locator('pre').textContent()));
      assert.match(vue2, /^<div id=/);
      assert.equal(vue3, vue2, id);
    }
  }));
