// A rewrite that is tried out must lower the cost that the page shows, to what the real runtimes count.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { mount } from '../../tools/runtime/mount.js';
import { assertFitsPhone, assertShows, phone } from '../support/browser.js';
import { withPlayground } from '../support/playground.js';

const child = { props: ['value'], template: '<p>{{ typeof value }}</p>' };
const usersOf = (length) => Array.from({ length }, (_, id) => ({ id, active: id === 0 }));
const fileOf = (content) => `<template>
  <div :id="x">${content}</div>
</template>
<script>
export default {
  props: { users: Array },
  data: () => ({ x: 1, y: 'y', off: false }),
}
</script>`;

/** The Cost view's words for one re-render of the file on a real runtime. */
async function measuredCost(version, file, items) {
  const [, template, script] = /^<template>(.*)<\/template>\s*<script>\s*export default(.*)<\/script>$/s.exec(file);
  const { data, computed } = new Function(`return ${script}`)();
  const options = { data: () => ({ ...data(), users: usersOf(items) }), computed, components: { Child: child } };
  const { created, patched } = await mount(version, { ...options, template: template.trim() }).rerender({ x: 2 });
  return `Vue ${version[1]} ${created.toLocaleString('en')} created, ${patched.toLocaleString('en')} patched`;
}

const cases = [
  {
    title: 'Filter the list',
    content: '<li v-for="u in users" v-if="u.active" :key="u.id">{{ u.id }}</li>',
    items: 1000,
    // Vue 3 cannot render it before the rewrite.
    versions: ['v2'],
  },
  { title: 'Leave hidden content out', content: '<p v-show="off"><b>{{ x }}</b></p>' },
  { title: 'Test the condition once', content: '<p v-for="u in users" v-if="off">{{ u.id }}</p>', versions: ['v2'] },
  { title: 'Pass a value that stays', content: '<Child :value="{ y }" />' },
];

test('each rewrite with an assumption brings the fall in cost that it promises, with its script', () =>
  withPlayground({}, async ({ page, view, text, openView, replaceText }) => {
    for (const { title, content, items = 3, versions = ['v2', 'v3'] } of cases) {
      const card = view.getByRole('listitem').filter({ hasText: title });
      const costsShown = async () => {
        const costs = [];
        for (const version of versions) costs.push(await measuredCost(version, await text(), items));
        for (const cost of costs) await assertShows(view.locator('.bar-chart'), cost);
        return costs;
      };
      await replaceText(fileOf(content));
      await openView('Rewrites');
      await page.getByLabel('List length').fill(String(items));
      await card.getByRole('button', { name: 'See this cost' }).click();
      const before = await costsShown();

      await openView('Rewrites');
      await card.getByRole('button', { name: 'Try it' }).click();
      await openView('Cost');
      const after = await costsShown();
      after.forEach((cost, index) => assert.notEqual(cost, before[index], title));
    }
  }));

test('a bare template has no script, so the page gives the code that goes with the rewrite', () =>
  withPlayground({ template: `<ul>${cases[0].content}</ul>`, fields: { view: 'rewrites' }, ...phone }, async (ui) => {
    const card = ui.view.getByRole('listitem').filter({ hasText: cases[0].title });
    await assertShows(card, 'saves about');
    await card.getByRole('button', { name: 'Try it' }).tap();
    const [, name] = /u in (\w+)/.exec(await ui.text());
    await assertShows(ui.page.locator('.views .outcome'), `Your script needs computed: { ${name}()`);
    await ui.page.getByRole('tab', { name: 'Cost' }).press('Enter');
    await assertShows(ui.view, `${name} has 1 item`);
    await assertFitsPhone(ui.page);
  }));

test('any condition can be set, travels in the address, and can be lifted', () => {
  const file = fileOf('<p v-if="[x, 5 % 2].includes(0)"><b>{{ x }}</b></p>');
  return withPlayground({ template: file, fields: { view: 'cost' } }, async ({ page, view }) => {
    const assumedTrue = await view.locator('.bar-chart').textContent();
    await page.getByLabel('Assume that a condition is false').selectOption({ index: 1 });
    await page.reload();
    for (const version of ['v2', 'v3']) await assertShows(view, await measuredCost(version, file, 0));
    await page.getByRole('button', { name: 'Assume nothing of' }).click();
    await assertShows(view, assumedTrue);
  });
});
