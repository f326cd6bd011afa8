import assert from 'node:assert/strict';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { projectRoot } from '../../tools/oracle/cases.js';
import { readLessons } from '../../tools/playground/lessons.js';
import { assertFitsWidth, assertShows, highlighted, hostileMarkup, pageBrightness } from '../support/browser.js';
import { officialVue3, viewNames, withPlayground } from '../support/playground.js';

const sample = '<div :id="x"><p><b>a</b><i>é😀</i></p><em v-for="n in list" :key="n" @click="go">{{ n }}</em></div>';

test('typing shows the code of the official compilers', () =>
  withPlayground({}, async ({ page, editor, vue2, vue3 }) => {
    await editor.press('Control+a');
    await page.keyboard.type('<p>{{ a }}</p>');
    await assertShows(vue2, vue2Compiler.compile('<p>{{ a }}</p>').render);

    await editor.fill(sample);
    const { render, staticRenderFns } = vue2Compiler.compile(sample);
    for (const code of [render, ...staticRenderFns]) await assertShows(vue2, code);
    await assertShows(vue3, officialVue3(sample));
  }));

test('switches change the options, and a shared address brings everything back', async () => {
  const switched = { hoistStatic: false, mode: 'function', prefixIdentifiers: false, cacheHandlers: false };
  let address;
  await withPlayground({}, async ({ page, editor, vue2, vue3, openView }) => {
    await editor.fill(sample);
    await page.getByLabel('optimize').uncheck();
    await assertShows(vue2, vue2Compiler.compile(sample, { optimize: false }).render);
    await page.getByLabel('hoistStatic').uncheck();
    await assertShows(vue3, officialVue3(sample, { hoistStatic: false }));
    await page.getByLabel('mode: function').check();
    await page.getByLabel('prefixIdentifiers').uncheck();
    await assertShows(vue3, officialVue3(sample, switched));
    assert.ok(await page.getByLabel('cacheHandlers').isDisabled());
    await openView('Cost');
    await page.getByLabel('List length').fill('7');
    await page.waitForURL(/items=7/);
    address = new URL(await page.evaluate('location.href'));
  });
  await withPlayground({ fragment: address.hash }, async ({ page, editor, vue3 }) => {
    assert.equal(await editor.textContent(), sample);
    await assertShows(vue3, officialVue3(sample, switched));
    assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Cost');
    assert.equal(await page.getByLabel('List length').inputValue(), '7');
    assert.equal(await page.getByLabel('hoistStatic').isChecked(), false);
  });
});

test('an address that was cut short or tampered with still opens', () =>
  withPlayground(
    { fragment: '#view=constructor&items=-4&switched=v9.x&lesson=none&template=%3Cp%3E%E0%A4%' },
    async (ui) => {
      await assertShows(ui.view, 'created');
      assert.equal(await ui.page.getByLabel('List length').inputValue(), '3');
    },
  ));

test('a fix is applied by its button, and can be undone', () => {
  const template = '<div>😀<input @keyup.13="send"><input @keyup.27="quit"></div>';
  return withPlayground({ template }, async ({ editor, findings }) => {
    await findings.getByRole('button', { name: 'Apply fix' }).first().click();
    assert.equal(await editor.textContent(), template.replace('13', 'enter'));
    await findings.getByRole('button', { name: 'Apply fix' }).nth(1).waitFor({ state: 'detached' });

    await editor.press('Control+z');
    await findings.getByRole('button', { name: 'Apply all safe fixes' }).click();
    assert.equal(await editor.textContent(), template.replace('13', 'enter').replace('27', 'esc'));
    await assertShows(findings, 'Nothing here');
  });
});

test('a .vue file is recognised, with a BOM and CRLF too', () => {
  const template =
    '\uFEFF<!-- Note -->\r\n<template>\r\n  <input @keyup.13="a">\r\n</template>\r\n<script>export default {}</script>';
  return withPlayground({ template }, async ({ page, editor, vue2, findings }) => {
    await assertShows(vue2, vue2Compiler.compile('<input @keyup.13="a">').render);
    await findings.getByRole('button', { name: 'Apply fix' }).click();
    await assertShows(editor, '<input @keyup.enter="a">');
    await editor.fill('\uFEFF<input @keyup.27="b">');
    await assertShows(vue2, '27');
    await findings.getByRole('button', { name: 'Apply fix' }).click();
    assert.equal(await editor.textContent(), '<input @keyup.esc="b">');
    await editor.fill(template);
    await page.getByLabel('Read as').selectOption('html');
    await assertShows(vue2, 'error');
  });
});

test('pointing at a node highlights it in the source and in both outputs', () =>
  withPlayground({ template: '<div>😀<b :id="one"/><i :id="two"/></div>' }, async (ui) => {
    const { editor, vue2, vue3, view } = ui;
    const everywhere = () => Promise.all([editor, vue2, vue3].map(highlighted));
    const expected = (tag, name) => [
      `<${tag}:id="${name}"/>`,
      `_c('${tag}',{attrs:{"id":${name}}})`,
      `_createElementVNode("${tag}",{id:_ctx.${name}},null,8/*PROPS*/,_hoisted_${tag === 'b' ? 1 : 2})`,
    ];
    await editor.getByText('"one"').hover();
    assert.deepEqual(await everywhere(), expected('b', 'one'));
    await vue2.getByText("'i'").hover();
    assert.deepEqual(await everywhere(), expected('i', 'two'));
    await vue3.getByText('"b"').hover();
    assert.deepEqual(await everywhere(), expected('b', 'one'));
    await view.getByText('<i :id="two"/>').first().hover();
    assert.deepEqual(await everywhere(), expected('i', 'two'));
    await assertShows(ui.page.getByRole('tooltip'), ':id="two"');
  }));

test('the keyboard reaches the views and the reasons', () =>
  withPlayground({ template: sample }, async ({ page, editor, view }) => {
    await editor.press('Tab');
    assert.equal(await editor.textContent(), sample);
    await view.getByRole('group', { name: 'Hoisting in Vue 2' }).press('ArrowDown');
    await assertShows(page.getByRole('tooltip'), ':id="x"');
    await page.keyboard.press('ArrowDown');
    await assertShows(page.getByRole('tooltip'), 'static root');
    await page.getByRole('tab', { selected: true }).press('ArrowLeft');
    assert.equal(await page.getByRole('tab', { selected: true }).textContent(), 'Tokens');
    await assertShows(view, 'start-tag <div :id="x">');
  }));

test('the stages step through the passes that change the tree', () =>
  withPlayground({ template: sample }, async ({ page, view, openView }) => {
    await openView('Stages');
    await page.getByLabel('Vue 2 stage').selectOption('markStatic');
    await assertShows(view, '<p> static: true Element');
    await page.getByLabel('Next change in Vue 2').click();
    await assertShows(view, '<p> static: true staticRoot: true');
    await page.getByLabel('Next change in Vue 3').click();
    assert.equal(await page.getByLabel('Vue 3 stage').inputValue(), 'transformFor');
    await page.keyboard.press('Enter');
    await assertShows(view, 'list → _ctx.list');
    const { height } = await view.boundingBox();
    await page.getByRole('button', { name: 'Enlarge' }).click();
    assert.ok((await view.boundingBox()).height > 2 * height);
    await openView('AST');
    await assertShows(view, 'tagType 0');
  }));

test('the lessons open in turn, and the list length changes the cost', () =>
  withPlayground({}, async ({ page, editor, view, openView }) => {
    const lessons = readLessons(projectRoot);
    await page.getByLabel('Lesson', { exact: true }).selectOption(lessons[0].id);
    for (const lesson of lessons.slice(0, 8)) {
      if (lesson !== lessons[0]) await page.getByRole('button', { name: 'Next', exact: true }).click();
      await assertShows(page.getByRole('complementary'), lesson.title);
      await assertShows(editor, lesson.template);
    }
    // The real runtimes' figures for the eighth lesson, with three rows and with none.
    await openView('Cost');
    await assertShows(view, 'Vue 2 13 created, 13 patched Vue 3 5 created, 5 patched');
    await page.getByLabel('List length').fill('0');
    await assertShows(view, 'Vue 2 1 created, 1 patched Vue 3 2 created, 2 patched');
  }));

test('typed markup stays text in every view', () =>
  withPlayground({ template: hostileMarkup }, async ({ page, vue3, view, openView }) => {
    await assertShows(vue3, 'onerror: "window.wasRun = 1"');
    await assertShows(view, hostileMarkup);
    for (const name of viewNames) {
      await openView(name);
      assert.equal(await page.locator('img[src="none"]').count(), 0, name);
    }
  }));

test('errors and refusals are shown, and the page goes on', () =>
  withPlayground({ template: '<p v-else>' }, async ({ editor, vue2, vue3, view, openView }) => {
    await assertShows(vue3, 'error 1:1');
    for (const template of ['', '<p>'.padEnd(1500, '<b>')]) {
      await editor.fill(template);
      for (const name of viewNames) await openView(name);
    }
    for (const pane of [vue2, vue3, view]) await assertShows(pane, 'limit');
    // Left to `fill`, Chromium would take seconds to delete the editor's many spans one by one.
    await editor.press('Control+a');
    await editor.press('Backspace');
    await editor.fill('<hr>');
    await assertShows(vue3, officialVue3('<hr>'));
  }));

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 375, height: 720 },
]) {
  test(`at ${viewport.width} pixels the outputs and findings are in view, in dark and light`, () =>
    withPlayground({ viewport, colorScheme: 'dark' }, async ({ page, editor, vue2, vue3, findings, openView }) => {
      for (const part of [editor, vue2, vue3, findings]) {
        assert.ok((await part.boundingBox()).y < viewport.height - 60);
      }
      for (const name of viewNames) {
        await openView(name);
        await assertFitsWidth(page);
      }
      assert.ok((await pageBrightness(page)) < 64);
      await page.getByRole('button', { name: 'light and dark' }).click();
      assert.ok((await pageBrightness(page)) > 192);
    }));
}
