// The playground says what is wrong, what a figure means, and why nothing changed.
import { ElementTypes, parse } from '@vue/compiler-dom';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { readLessons } from '../../tools/playground/lessons.js';
import { assertFitsPhone, assertShows, isInSight, pageBrightness, phone } from '../support/browser.js';
import { officialVue3, viewNames, withPlayground } from '../support/playground.js';

const marks = (editor) => editor.locator('.cm-lintRange-error');

test('an error near the end of the opening example stays in sight in both outputs', () =>
  withPlayground({}, async ({ page, editor, vue2, vue3 }) => {
    await editor.getByText('"applyCode"').click();
    await page.keyboard.press('End');
    await page.keyboard.type('<p>{{ a + }}</p>');
    await assertShows(editor, '{{ a + }}</p>');
    await assertShows(vue3, '"p", null, _toDisplayString(a +)');
    await editor.getByText('"applyCode"').hover();
    for (const output of [vue2, vue3]) assert.ok(await isInSight(output.getByText('error 13:')));
    await assertShows(marks(editor).last(), '}}');
  }));

test('an error that only Vue 2 raises, and one in the script, are marked in the editor', () =>
  withPlayground({ template: '<p>a</p>\n<b>c</b>' }, async ({ page, editor, findings, replaceText }) => {
    await marks(editor).first().hover();
    await assertShows(page.locator('.cm-tooltip-lint'), 'Vue 2: ');

    await replaceText('<template><p /></template>\n<script>\nexport default { a: oops oops }\n</script>');
    await assertShows(findings, 'error 3:26');
    await assertShows(marks(editor).first(), 'oops');
    await assertShows(findings, 'in what could be read');
  }));

test("Vue 3's stages show where tagType and isStatic are set", () => {
  const template = '<div><template v-if="a"><x-y :[k]="v" :id="w" /></template></div>';
  return withPlayground({ template, fields: { view: 'stages' } }, async ({ view }) => {
    const rows = view.locator('.stage').last().getByRole('listitem');
    for (let [node] = parse(template).children, index = 1; node; node = node.children[0], index++) {
      await assertShows(rows.nth(index), `tagType: ${ElementTypes[node.tagType]}`);
      for (const { arg } of node.props.filter((prop) => prop.arg)) {
        await assertShows(rows.nth(index), `isStatic: ${arg.isStatic} (${arg.content})`);
      }
    }
  });
});

test('the page says what it is for, what green means, and that nodes can be pointed at', () =>
  withPlayground({}, async ({ page }) => {
    for (const words of ['what breaks between them', 'Point at any node', 'is reused between renders']) {
      assert.ok(await isInSight(page.getByText(words).first()), words);
    }
  }));

test("the lessons name the page's controls, and no command or flag", () => {
  const text = readLessons(projectRoot).flatMap(({ paragraphs }) => paragraphs);
  assert.deepEqual(
    text.filter((paragraph) => /`--|`vtc[ -]|`scripts\//.test(paragraph)),
    [],
  );
  assert.match(text.join(), /List length of 100/);
});

test('a list length counts as typed, or the page says that it does not', () =>
  withPlayground({ template: '<div><hr v-for="i in list" :key="i"></div>', fields: { view: 'cost' } }, async (ui) => {
    const field = ui.page.getByLabel('List length');
    for (const [typed, vnodes] of Object.entries({ 5000: '5,001', '1e3': '1,001' })) {
      await field.fill(typed);
      await assertShows(ui.view, `Vue 2 ${vnodes} created`);
    }
    for (const typed of ['2.5', '-1', '1e9']) {
      await field.fill(typed);
      await assertShows(ui.page.getByRole('alert'), 'still for 1,000');
    }
    await field.blur();
    assert.equal(await field.inputValue(), '1000');
    assert.equal(await ui.page.getByRole('alert').count(), 0);
  }));

test('a version that rejects the template shows no cost', () =>
  withPlayground({ template: '<p :id="a" /><p />' }, async ({ view, openView, replaceText }) => {
    await assertShows(view, 'Vue 2 rejects this template');
    await assertShows(view, 'Vue 3 2 created');
    await replaceText('<div><p :title="1"><b>a</b><i>b</i></p>{{ a + }}</div>');
    for (const name of ['Hoisting', 'Cost', 'Rewrites']) {
      await openView(name);
      await assertShows(view, name === 'Hoisting' ? 'Vue 3 rejects' : 'Both versions reject');
      assert.doesNotMatch(await view.textContent(), /\d created/, name);
    }
  }));

test('a switch that changes nothing says why', () =>
  withPlayground({ template: '<p :id="a" />' }, async ({ page, vue3, replaceText }) => {
    const remarks = page.locator('.remarks');
    await page.getByLabel('prefixIdentifiers').uncheck();
    await assertShows(remarks, 'prefixIdentifiers changes nothing here: a module always prefixes them');
    await page.getByLabel('prefixIdentifiers').check();
    await page.getByLabel('cacheHandlers').uncheck();
    await assertShows(remarks, 'no listener');
    await replaceText('<p @click="go" />');
    await assertShows(vue3, officialVue3('<p @click="go" />', { cacheHandlers: false }));
    assert.equal(await remarks.textContent(), '');
    await page.getByLabel('mode: function').check();
    await assertShows(remarks, 'scopeId is off: it needs module mode');
  }));

test('the theme survives a reload and an edit', () =>
  withPlayground({ colorScheme: 'light' }, async ({ page, editor }) => {
    await page.getByRole('button', { name: 'light and dark' }).click();
    await editor.press('a');
    await page.reload();
    await editor.waitFor();
    assert.ok((await pageBrightness(page)) < 64);
  }));

test('on a phone every switch and column is within the screen, and a finger can hit every control', () =>
  withPlayground(phone, async ({ page, openView }) => {
    for (const name of viewNames) {
      await openView(name);
      await assertFitsPhone(page);
    }
    await page.getByLabel('Lesson', { exact: true }).selectOption({ index: 8 });
    await openView('Cost');
    await assertFitsPhone(page);
    const edges = await page
      .locator('.switches label, .costs td')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().right));
    assert.ok(edges.length > 10 && Math.max(...edges) <= phone.viewport.width);
  }));

const longTemplate = `<div>\n${'  <p :title="a" @click="go">{{ b }} <b>c</b></p>\n'.repeat(300)}  <hr :id="last">\n</div>`;

test('a key press compiles nothing, and a burst of them is drawn once', () =>
  withPlayground({ template: longTemplate }, async ({ page, editor, vue3 }) => {
    await editor.press('Control+Home');
    const drawnWhileTyping = await vue3.locator('.scrolls').evaluate((pane) => {
      const { ownerDocument: document } = pane;
      let drawings = 0;
      const observer = new document.defaultView.MutationObserver((records) => {
        pane.dataset.drawings = drawings += records.filter(({ addedNodes }) => addedNodes.length > 0).length;
      });
      observer.observe(pane, { childList: true });
      for (const key of '<!--burst-->') {
        const clipboardData = new document.defaultView.DataTransfer();
        clipboardData.setData('text/plain', key);
        document.activeElement.dispatchEvent(new document.defaultView.ClipboardEvent('paste', { clipboardData }));
      }
      return observer.takeRecords().length;
    });
    assert.equal(drawnWhileTyping, 0);
    await assertShows(vue3, '_createCommentVNode("burst")');
    assert.equal(await vue3.locator('.scrolls').getAttribute('data-drawings'), '1');
    assert.ok((await page.locator('main *').count()) < 6000);
  }));

test('a long output is whole, and is coloured where the cursor leads', () =>
  withPlayground({ template: longTemplate }, async ({ editor, vue3 }) => {
    await assertShows(vue3, officialVue3(longTemplate));
    await editor.press('Control+End');
    for (let step = 0; step < '>\n</div>'.length; step++) await editor.press('ArrowLeft');
    await assertShows(vue3.locator('.pointed', { hasText: 'last' }), 'last');
    assert.ok(await isInSight(vue3.locator('.pointed').first()));
  }));
