// docs/guides.md maps each entry of the official guides to rules, or says why there is none.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { project } from '../support/run-vtc.js';

const page = readFileSync(new URL('../../docs/guides.md', import.meta.url), 'utf8');
const guides = page.split(/^## /m).slice(1);

test('the page has the four guides', () => {
  assert.deepEqual(
    guides.map((guide) => guide.split('\n')[0]),
    ['Vue 3', 'Vue Router 4', 'Vuex 4', 'vue-i18n 9, in legacy mode'],
  );
});

test('each entry names rules that exist, or gives a reason', () => {
  const known = new Set(
    project()
      .records(['rules'])
      .map(({ id }) => id),
  );
  const rows = guides.flatMap((guide) =>
    guide
      .split('\n')
      .filter((line) => line.startsWith('|'))
      .slice(2),
  );
  assert.ok(rows.length > 0);
  for (const row of rows) {
    const answer = row.split('|')[2].trim();
    if (/^None: \S/.test(answer)) continue;
    const ids = [...answer.matchAll(/`([^`]+)`/g)].map(([, id]) => id);
    assert.ok(ids.length > 0, `${row} names no rule`);
    assert.deepEqual(
      ids.filter((id) => !known.has(id)),
      [],
      row,
    );
  }
});
