// `vtc explain` and `vtc optimize` as a user runs them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { generateCase } from '../../tools/generator/generate.js';
import { withVtc } from '../../tools/oracle/vtc.js';
import { parseRecords, project } from '../support/run-vtc.js';
import { recordOf, recordsOf } from '../support/records.js';

const vtc = (args, files) => project(files).run([...args, '.']);

const component = `<script>export default {}</script>
<template>
  <div :id="x">
    <p title="名前" :class="y">{{ y }}</p>
    <p v-for="i in list" v-if="y">{{ i }}</p>
  </div>
</template>
`;

test('explain prints a row a node, the totals, the reasons and what it cannot know', () => {
  const { stdout, status } = vtc(['explain'], { 'a.html': '<div :id="x">\n  <p><b>a</b></p>\n  <Card/>\n</div>' });
  assert.equal(status, 0);
  assert.match(stdout, /^ +2 +<p> +0\/0 reused: static root +0\/0 reused: cached$/m);
  assert.match(stdout, /^ +One re-render, created\/patched +3\/3 +2\/2$/m);
  assert.match(stdout, /\[component\] it is a component/);
  assert.match(stdout, /The inside of a child component is unknown/);
});

test('positions are those of the .vue file, with any line ends and a byte-order mark', () => {
  const variants = [component, `\ufeff${component.replaceAll('\n', '\r\n')}`];
  const place = ({ line, column }) => `${line}:${column}`;
  const explained = recordsOf(['explain'], variants, { kind: 'vue' }).map(({ cost, nodes }) => ({
    cost,
    places: [nodes[1].start, nodes[1].v2.reason.start, nodes[1].v3.reason.start].map(place),
  }));
  assert.deepEqual(explained[0].places, ['4:5', '4:19', '4:19']);
  assert.deepEqual(explained[1], explained[0]);
  const [plain, saved] = recordsOf(['optimize', '--all'], variants, { kind: 'vue' }).map(({ rewrites }) =>
    rewrites.map(({ id, start, saving }) => [id, place(start), saving]),
  );
  assert.ok(plain.some(([id, start]) => id === 'lift-condition' && start === '5:5'));
  assert.deepEqual(saved, plain);
});

test('optimize puts the files and the rewrites with most to gain first, on any number of threads', () => {
  const rows = (count) => `<div :id="x">${'<p v-show="y"><b>{{ x }}</b></p>'.repeat(count)}<p>{{ y }}</p></div>`;
  const files = { 'a.html': '<p/>', 'b.html': rows(1), 'c.html': rows(3) };
  const [one, many] = ['1', '4'].map(
    (jobs) => vtc(['optimize', '--all', '--format=jsonl', '--jobs', jobs], files).stdout,
  );
  assert.equal(many, one);
  const records = parseRecords(one);
  assert.deepEqual(
    records.map(({ file }) => file.slice(-6)),
    ['c.html', 'b.html', 'a.html'],
  );
  const savings = records[0].rewrites.map(({ time }) => time.v2 + time.v3);
  assert.deepEqual(
    savings,
    savings.toSorted((left, right) => right - left),
  );
  assert.match(
    vtc(['optimize', '--all'], files).stdout,
    /- <p v-show="y">\n +\+ <p v-if="y">\n +Vue 2 \d+\/\d+ -> .*, saves about [\d.]+ µs\n +Vue 3 .*\n.*\n +Safe if: /,
  );
});

test('--target keeps the rewrites that pay in that version', () => {
  const source = '<div :id="x"><p>a</p><p>b</p><p v-for="i in $store.list" :key="i" @click="f(i)">{{ i }}</p></div>';
  const idsFor = (target) => recordOf(['optimize', '--all', '--target', target], source).rewrites.map(({ id }) => id);
  assert.deepEqual([idsFor('v2'), idsFor('v3')], [['wrap-static'], ['v-memo']]);
});

test('a template with very many rewrites has only some tried, and says how many were not', () => {
  const { rewrites, untried } = recordOf(
    ['optimize', '--all'],
    `<div>${'<p v-show="$store.y">a</p>'.repeat(260)}</div>`,
  );
  assert.deepEqual([rewrites.length, untried], [256, 4]);
});

for (const [command, ...flags] of [['explain'], ['optimize', '--all']]) {
  test(`${command} reports a broken, a refused and a skipped file, and goes on`, () => {
    const { stdout, stderr, status } = vtc([command, ...flags], {
      'broken.html': '<div>\n<p v-else/></div>',
      'deep.html': '<b>'.repeat(300),
      'haml.vue': '<template lang="haml">p</template>',
      'twice.vue': '<template><p/></template>\n<template><p/></template>',
      'sound.vue': component,
    });
    assert.equal(status, 1);
    assert.match(stderr, /broken\.html:2:1: error/);
    assert.match(stderr, /deep\.html:1:\d+: .*depth limit/);
    assert.match(stderr, /haml\.vue: skipped.*haml/);
    assert.match(stderr, /twice\.vue:2:1: error/);
    assert.match(stdout, /sound\.vue/);
  });

  test(`${command} shows a template's control characters as text`, () => {
    const { stdout } = vtc([command, ...flags], { 'a.html': '<div><p title="\x1b[2J" v-show="y">a</p></div>' });
    assert.ok(stdout.includes('\\u001b[2J') && !stdout.includes('\x1b'));
  });

  test(`${command} has an answer for 600 generated templates, a third of them malformed`, () => {
    const cases = Array.from({ length: 600 }, (_, seed) => generateCase(seed));
    withVtc(cases, (run) => run([command, ...flags])).forEach(({ status, cost }, index) => {
      assert.ok(cost || status === 'skipped' || status === 'failed', cases[index].source);
    });
  });
}
