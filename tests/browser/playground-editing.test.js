// Whatever the playground does to the user's text is what was asked for, and can be taken back.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { assertShows, isInSight, phone, strictHistory } from '../support/browser.js';
import { officialVue3, withPlayground } from '../support/playground.js';

const field = '<input @keyup.13="send">';
const fixedField = '<input @keyup.enter="send">';
const blocks =
  '<script>\nexport default { methods: { send() {} } }\n</script>\n<style>\ninput { color: red }\n</style>';

test('a file keeps its script and styles through "Apply all safe fixes", however it opens', () =>
  withPlayground({}, async ({ page, vue3, button, text, replaceText }) => {
    for (const file of [
      `<template id="orders">${field}</template>\n${blocks}`,
      `<route>{ "name": "orders" }</route>\n<template>${field}</template>\n${blocks}`,
      `<docs>\n# Use <b>it</b>\n</docs>\n\n<i18n src="./a.json" />\n<template lang="html">${field}</template>\n${blocks}`,
      `${blocks}\n<template>${field}</template>`,
    ]) {
      await replaceText(file);
      await assertShows(vue3, officialVue3(field));
      await button('Apply all safe fixes').click();
      assert.equal(await text(), file.replace(field, fixedField));
      await assertShows(vue3, officialVue3(fixedField));
    }
    await page.getByLabel('Read as').selectOption('html');
    const misread = `<div>${field}${blocks}</div>`;
    await replaceText(misread);
    await button('Apply all safe fixes').click();
    assert.equal(await text(), misread.replace(field, fixedField));
  }));

test('a <template> with a directive, or a component, starts a bare template', () =>
  withPlayground({}, async ({ vue3, replaceText }) => {
    for (const template of ['<template v-if="a"><p>b</p></template>', '<my-card><template>a</template></my-card>']) {
      await replaceText(template);
      await assertShows(vue3, officialVue3(template));
    }
  }));

test('after a fix, the keys undo and redo wherever the focus is', () =>
  withPlayground({ template: field }, async ({ page, button, text }) => {
    for (const name of ['Apply fix', 'Apply all safe fixes']) {
      await button(name).click();
      assert.equal(await text(), fixedField);
      await page.keyboard.press('Control+z');
      assert.equal(await text(), field);
    }
    await page.getByLabel('hoistStatic').focus();
    await page.keyboard.press('Control+y');
    assert.equal(await text(), fixedField);
  }));

test('on a phone, buttons undo and redo, and one is at hand beside the fix', () =>
  withPlayground({ template: field, ...phone }, async ({ page, button, text }) => {
    await button('Apply fix').tap();
    assert.equal(await text(), fixedField);
    // A tap at once would be the second of a double tap.
    await page.waitForTimeout(450);
    await button('Take it back').tap();
    assert.equal(await text(), field);
    await button('Redo').tap();
    assert.equal(await text(), fixedField);
    await button('Undo').tap();
    assert.equal(await text(), field);
  }));

test('a double click edits once, though the next card slides under the pointer', async () => {
  const twoFixes = `<div>${field}${field}</div>`;
  const trees = `<div :id="x">${'<p :title="1"><b>a</b><i>b</i></p>'.repeat(2)}</div>`;
  await withPlayground({ template: twoFixes, fields: { view: 'rewrites' } }, async (ui) => {
    /** The second click comes when the page has been drawn again, as a person's does. */
    async function doubleClick(name) {
      await ui.button(name).first().click();
      await ui.button(name).first().click({ trial: true });
      await ui.page.mouse.down({ clickCount: 2 });
      await ui.page.mouse.up({ clickCount: 2 });
    }
    await doubleClick('Apply fix');
    assert.equal(await ui.text(), twoFixes.replace(field, fixedField));
    await ui.button('Apply fix').click();
    assert.equal(await ui.text(), twoFixes.replaceAll(field, fixedField));

    await ui.replaceText(trees);
    await doubleClick('Try it');
    assert.equal((await ui.text()).split(':title').length - 1, 1);
  });
});

test('closing a lesson, or Back, brings back the text, the options and the undo history', () =>
  withPlayground({ template: field }, async ({ page, editor, button, text, openView }) => {
    await button('Apply fix').click();
    await page.getByLabel('hoistStatic').uncheck();
    await openView('Cost');
    await page.getByLabel('List length').fill('7');
    const assertWorkIsBack = async () => {
      await page.getByRole('complementary').waitFor({ state: 'hidden' });
      await assertShows(page.getByRole('tab', { selected: true }), 'Cost');
      assert.equal(await text(), fixedField);
      assert.equal(await page.getByLabel('hoistStatic').isChecked(), false);
      assert.equal(await page.getByLabel('List length').inputValue(), '7');
    };
    const openTwoLessons = async () => {
      await page.getByLabel('Lesson', { exact: true }).selectOption({ index: 1 });
      await button('Next').click();
      await assertShows(editor, '<p>a</p><p>b</p>');
    };

    await openTwoLessons();
    await button('Close the lesson').click();
    await assertWorkIsBack();
    await button('Undo').click();
    assert.equal(await text(), field);
    await button('Redo').click();

    await openTwoLessons();
    await page.goBack();
    await assertWorkIsBack();

    await page.goForward();
    await page.getByRole('complementary').waitFor();
    await page.reload();
    await button('Close the lesson').click();
    await assertWorkIsBack();
  }));

test('a fix for Vue 3 alone says so, and Vue 2 does not advise its opposite', () => {
  const template = '<div><template v-for="a in b"><p :key="a">{{ a }}</p></template></div>';
  return withPlayground({ template }, async ({ vue2, vue3, findings, button, text, replaceText }) => {
    await assertShows(findings, 'Vue 3 only');
    await button('Apply fix').click();
    const fixed = await text();
    assert.equal(vue2Compiler.compile(fixed).errors.length, 1);
    await assertShows(vue3, officialVue3(fixed));
    await assertShows(findings, 'The result is for Vue 3 only');
    await assertShows(vue2, 'That is expected');
    assert.equal(await vue2.locator('.error').count(), 0);

    await button('Undo').click();
    await vue2.getByText('That is expected').waitFor({ state: 'detached' });
    await button('Redo').click();
    await assertShows(vue2, 'That is expected');

    await replaceText('<ul><template v-for="c in d" :key="c"><li /></template></ul>');
    await assertShows(vue2, 'error 1:');
  });
});

test('a filter that the file does not define has advice', () =>
  withPlayground({ template: '<p>{{ total | currency }}</p>' }, async ({ findings }) => {
    await assertShows(findings.locator('.fix'), 'By hand: Call a function in place of the filter');
  }));

test('"Copy link" has the last key, however fast the typing and however strict the browser', () =>
  withPlayground(
    { template: '', initScript: strictHistory, permissions: ['clipboard-read', 'clipboard-write'] },
    async ({ page, editor, button }) => {
      const typed = `<p>${'abcdefghij'.repeat(12)}</p>`;
      await editor.pressSequentially(typed);
      await button('Copy link').click();
      await button('Copied').waitFor();
      const templateIn = (address) => new URLSearchParams(new URL(address).hash.slice(1)).get('template');
      assert.equal(templateIn(await page.evaluate('navigator.clipboard.readText()')), typed);
      await page.waitForURL((address) => templateIn(address) === typed);
    },
  ));

test('a script is audited and fixed, with or without types', () =>
  withPlayground({}, async ({ page, vue2, findings, button, text, replaceText }) => {
    for (const script of [
      "import Vue from 'vue'\nexport default Vue.extend({ beforeDestroy() {} })",
      "// Sizes\nimport Vue from 'vue'\nconst size: number = 1\nexport default Vue.extend({ beforeDestroy(): void {} })",
    ]) {
      await replaceText(script);
      await assertShows(page.getByLabel('Read as'), 'script (auto)');
      await assertShows(findings, 'beforeDestroy');
      assert.ok(await vue2.isHidden());
      await button('Apply all safe fixes').click();
      assert.match(await text(), /beforeUnmount\(\)/);
    }
  }));

test("a UI library's tags are recognised, and the menu overrides that", () =>
  withPlayground({ template: '<el-button size="mini">Go</el-button>' }, async ({ page, findings, button, text }) => {
    await assertShows(page.getByLabel('UI library'), 'Element UI (auto)');
    await button('Apply fix').click();
    assert.equal(await text(), '<el-button size="small">Go</el-button>');
    assert.ok(await isInSight(findings.getByText('Applied')));
    await button('Undo').click();
    await page.getByLabel('UI library').selectOption('none');
    await assertShows(findings, 'Nothing here');
  }));

test('a package.json gets the plan for its packages', () => {
  const dependencies = { vue: '^2.7.16', 'element-ui': '^2.15.14', 'bootstrap-vue': '^2.23.1', axios: '^1.7.0' };
  return withPlayground({ template: JSON.stringify({ dependencies }, null, 2) }, async ({ findings, replaceText }) => {
    await assertShows(findings, 'replace element-ui ^2.15.14 → element-plus');
    await assertShows(findings, 'upgrade vue ^2.7.16 → vue');
    await assertShows(findings.getByRole('listitem').first(), 'blocks the switch');
    await assertShows(findings, '1 package can stay');
    await replaceText('{ "dependencies": { "vue": } }');
    await assertShows(findings, '1:28');
  });
});
