// Each sample is built on Vue 2, migrated, installed and built again, and gives the same results in Chromium.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sampleApplication } from '../support/sample-application.js';

/** Asserts the texts of all that a selector finds, once the page has come to rest. */
function observer(page) {
  const read = async (selector) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());
  return async (selector, ...expected) => {
    const deadline = Date.now() + 20_000;
    while (JSON.stringify(await read(selector)) !== JSON.stringify(expected) && Date.now() < deadline)
      await page.waitForTimeout(50);
    assert.deepEqual(await read(selector), expected, selector);
  };
}

async function walkHarbourDesk(page, origin) {
  const shows = observer(page);
  const rows = '.berths .el-table__row';
  await page.goto(origin);
  await shows(rows, 'A1 9.5 m Book', 'A2 12.0 m Petrel', 'B1 18.3 m Book');
  await shows('.free', '2 free berths');
  await shows('footer', 'Write to desk@kestrel.example');
  assert.equal(await page.title(), 'Berths - Harbour desk');

  await page.fill('.search input', 'B');
  await shows(rows, 'B1 18.3 m Book');
  await page.press('.search input', 'Escape');
  await page.click('.berths .el-table__row .book-A1');
  await page.click('.confirm');
  await shows('.el-form-item__error', 'Name the boat');
  await page.fill('.boat input', 'Tern');
  await page.click('.confirm');
  await page.locator('.confirm').waitFor({ state: 'hidden' });
  await shows('.el-message', 'Booked');
  await page.click('.el-message__closeBtn');
  await shows('.el-message');
  await shows(rows, 'A1 9.5 m Tern', 'A2 12.0 m Petrel', 'B1 18.3 m Book');
  await page.click('.language');
  await shows('.free', 'één vrije plaats');

  await page.fill('.search input', 'A');
  await page.click('.berths .el-table__row .open-A2');
  await shows('.card', 'Berth A2');
  await page.click('.card h2');
  await page.locator('.remark:focus').waitFor();
  await page.click('.more');
  await shows('.total', '€56.00');
  assert.equal(await page.evaluate('getComputedStyle(document.querySelector("output")).color'), 'rgb(0, 90, 160)');
  await page.press('.remark', 'Enter');
  await shows('.card-body');
  await page.click('.leave');
  await shows(rows, 'A1 9.5 m Tern', 'A2 12.0 m Book');
  await shows('.notices li', 'KESTREL QUAY: TERN IS AT A1', 'KESTREL QUAY: LEFT BERTHDETAIL');

  await page.click('.to-tides');
  await shows('.tides li', '04:10: 4.20 m', '16:40: 4.45 m');
  await page.click('.card h2');
  await shows('.card', 'High water');
  await page.click('button.to-berths');
  await shows('button.router-link-active', 'Ligplaatsen');
  await page.goto(`${origin}/dry/dock`);
  await shows('.lost', 'No quay at /dry/dock');
}

async function walkSeedSwap(page, origin) {
  const shows = observer(page);
  await page.goto(origin);
  await shows('.shelf li', 'kale: 15 g');
  await page.locator('plant-icon[name=bean]').waitFor({ state: 'attached' });
  await page.fill('input', 'leek');
  await page.press('input', 'Enter');
  await shows('.shelf li', 'kale: 15 g', 'leek: 40 g');
  assert.equal(await page.inputValue('input'), '');
  await page.click('.shelf li');
  await shows('.shelf li', 'leek: 40 g');
  await page.click('.to-about');
  await shows('.about', 'We have swapped 1200 g');
}

for (const [name, walk] of Object.entries({ vite: walkSeedSwap, 'vue-cli': walkHarbourDesk })) {
  test(`the ${name} sample does on Vue 3 what it did on Vue 2, with no edit by hand`, async () => {
    const application = sampleApplication(name);
    await application.shell('npm install && npm run build');
    assert.equal(application.installedVue(), '2.7.16');
    await application.visit(walk);

    const [switched] = application.records(['migrate', '--write', '--unsafe']);
    assert.equal(switched.toolchain, name);
    const commandTo = (action) => switched.steps.find((step) => step.action.startsWith(action)).command;
    await application.shell(`rm -r dist && ${commandTo('Install')} && ${commandTo('Build')}`);
    assert.match(application.installedVue(), /^3\./);
    await application.visit(walk);

    const again = application.records(['migrate', '--write', '--unsafe']);
    assert.deepEqual(again[0].written, []);
  });
}
