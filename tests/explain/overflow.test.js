// Nested lists can multiply past 2^53. No format may then show the largest count as if it were the true one.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { nest } from '../../tools/shapes/repeat.js';
import { formatCount } from '../../web/ui/quantities.js';
import { binary, project, runProgram } from '../support/run-vtc.js';

const largest = Number.MAX_SAFE_INTEGER;
const nearLargest = /9,?007,?199,?254,?74/;
const overflowed = { created: largest, patched: largest, overflowed: true };
const lists = (depth, source = 'list') => `<div>${nest(depth, `<b v-for="i in ${source}">`, '{{ i }}', '</b>')}</div>`;

function manyItems(command, template, ...flags) {
  const { run, records } = project({ 'a.html': template });
  const args = [command, '--items=1000000', ...flags, 'a.html'];
  return { text: run(args).stdout, record: records(args)[0] };
}

test('explain says that a count overflowed', () => {
  const { text, record } = manyItems('explain', lists(4));
  assert.doesNotMatch(text, nearLargest);
  assert.match(text, /One re-render, created\/patched +overflow\/overflow +overflow\/overflow\n\n +A count overflowed/);
  assert.deepEqual(record.cost, { v2: overflowed, v3: overflowed });
  assert.deepEqual(
    record.nodes.map(({ v2 }) => v2.copiesOverflowed ?? v2.copies),
    [1, 1e6, 1e12, true, true, true],
  );
});

test('a large count that fits has no mark', () => {
  const { text, record } = manyItems('explain', lists(2));
  assert.doesNotMatch(text + JSON.stringify(record), /overflow/i);
  // The root, the outer rows, and an element and a text for each inner row.
  assert.equal(record.cost.v2.created, 1 + 1e6 + 2e12);
});

test('what is subtracted from an overflowed count leaves it overflowed', () => {
  const joinedTexts = nest(4, '<template v-for="i in list">', '{{ i }}<br>{{ i }}', '</template>');
  assert.deepEqual(manyItems('explain', `<div>${joinedTexts}</div>`).record.cost.v2, overflowed);
  const sharedMemo = nest(4, '<b v-for="i in list">', '<i v-for="j in rows" v-memo="[a]">{{ j }}</i>', '</b>');
  assert.deepEqual(manyItems('explain', `<div>${sharedMemo}</div>`).record.cost.v3, overflowed);
});

test('optimize claims no saving between overflowed counts', () => {
  const { text, record } = manyItems('optimize', lists(4), '--all');
  assert.doesNotMatch(text, /\d{16}|no change/);
  assert.match(text, /the saving is unknown/);
  assert.ok(record.rewrites.length > 0);
  for (const { saving } of [record, ...record.rewrites]) {
    assert.ok(saving.overflowed && Number.isSafeInteger(saving.v2) && Number.isSafeInteger(saving.v3));
  }
});

test('vtc-bench marks an overflowed count in its summary, reports and comparison', () => {
  const { folder, write } = project({ 'corpus/a.html': lists(1), 'corpus/b.html': lists(1) });
  const bench = (...args) =>
    runProgram(`${binary}-bench`, ['corpus', '--benchmark_min_time=0.001', ...args], { cwd: folder }).stdout;
  const read = (name) => readFileSync(join(folder, 'reports', name), 'utf8');
  bench('--out', 'old');
  write({ 'corpus/a.html': lists(4, 1e6) });
  const summary = bench('--compare', 'old/report.json');
  assert.match(summary, /vnodes created +overflow +overflow/);
  assert.match(summary, /Vue 3 vnodes created +\d+ +overflow +unknown/);
  assert.doesNotMatch(summary + read('report.md'), nearLargest);

  const { totals, comparison } = JSON.parse(read('report.json'));
  assert.deepEqual(totals.v3.cost, overflowed);
  const { after, overflowed: isMarked } = comparison.totals.find(({ figure }) => figure === 'Vue 3 vnodes created');
  assert.deepEqual([after, isMarked], [largest, true]);
});

test('the web pages show a word for an overflowed count', () => {
  assert.deepEqual([largest - 1, largest].map(formatCount), ['9,007,199,254,740,990', 'overflow']);
});
