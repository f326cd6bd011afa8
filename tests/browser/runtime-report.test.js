import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { formatDuration } from '../../web/ui/quantities.js';
import { assertFitsPhone, assertShows, phone, region, withPage } from '../support/browser.js';
import { benchReport } from '../support/reports.js';

const thrown = '<img src=none onerror=wasRun=1>';
const report = benchReport(
  {
    'list.html': '<ul><li v-for="row in rows" :key="row.id">{{ row.name }}</li><li><b>static</b></li></ul>',
    'filter.html': '<p>{{ "a" | upper }}</p>',
    'early.html': `<p :title="(() => { throw '${thrown}' })()"/>`,
  },
  ...['--runtime', '--rounds', '6'],
);
const { runtime, templates } = JSON.parse(readFileSync(report.replace(/html$/, 'json'), 'utf8'));

test('the overview has the sums, a dot for each time, and why a template has none', () =>
  withPage(report, {}, async (page) => {
    const times = region(page, 'Time on the runtimes');
    await assertShows(times, '2 of 3 templates measured');
    for (const timing of Object.values(runtime.times)) await assertShows(times, formatDuration(timing.update));
    assert.equal(await region(page, 'Predicted work against time').locator('circle').count(), 4);
    assert.equal(await region(page, 'Update time').locator('circle').count(), 1);
    await assertShows(region(page, 'Templates on the runtimes'), `failed: Vue 2 threw ${thrown}`);
    await assertShows(region(page, 'Templates on the runtimes'), 'renders differently');
  }));

test("a template's page has each of its times, and fits a phone", () =>
  withPage(report, phone, async (page) => {
    await region(page, 'Templates on the runtimes').getByRole('link', { name: 'list.html' }).click();
    const { v2, v3, ablations } = templates.find(({ file }) => file.endsWith('list.html')).runtime;
    const times = region(page, 'Time on the runtimes');
    await assertShows(times, 'each update changes 3 values');
    for (const { mount, update } of [v2, v3, ...Object.values(ablations)]) {
      for (const time of [mount, update]) await assertShows(times, `${formatDuration(time)} ±`);
    }
    await assertFitsPhone(page);
  }));
