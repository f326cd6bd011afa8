import assert from 'node:assert/strict';
import { test } from 'node:test';
import { isDeepStrictEqual } from 'node:util';
import { measureGenerated } from '../../tools/runtime/measure.js';
import { recordsOf } from '../support/records.js';

const firstSeed = Number(process.env.VTC_SEED ?? 0);
const runs = [
  { count: 1000, items: 3, conditions: true },
  { count: 200, items: 3, conditions: false },
  { count: 200, items: 0, conditions: true },
  { count: 200, items: 1, conditions: true },
  { count: 200, items: 5, conditions: true },
];

for (const [run, { count, items, conditions }] of runs.entries()) {
  test(`both runtimes confirm the counts of ${count} templates (${items} items, conditions ${conditions})`, async () => {
    const measured = await measureGenerated(count, firstSeed + run * 10_000, { items, conditions });
    const records = recordsOf(['explain', `--items=${items}`, `--conditions=${conditions}`], [...measured.keys()]);
    const wrong = [...measured]
      .map(([template, real], index) => ({ real, predicted: records[index].cost, template }))
      .filter(({ real, predicted }) => !isDeepStrictEqual(predicted, real))
      .map((each) => JSON.stringify(each))
      .sort((left, right) => left.length - right.length);
    assert.ok(wrong.length === 0, `${wrong.length} wrong counts:\n${wrong.slice(0, 10).join('\n')}`);
  });
}
