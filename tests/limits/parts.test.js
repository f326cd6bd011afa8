// The limit on a template's parts, which keeps dense templates from filling the memory.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { repeat } from '../../tools/shapes/repeat.js';
import { expand } from '../../tools/shapes/shapes.js';
import { binary, parseRecords, project, runProgram } from '../support/run-vtc.js';

const limits = { explain: 200_000, optimize: 200_000, stages: 100_000 };
const refusalAt = (limit) => new RegExp(`over the limit of ${limit.toLocaleString('en')} parts`);

// Comments are the parts that cost least. The root's end tag is not a part.
const withParts = (count) => `<p>\n${'<!---->'.repeat(count - 2)}</p>`;

for (const [command, limit] of Object.entries(limits)) {
  test(`${command} takes ${limit} parts, and refuses one more at its place while other files go on`, () => {
    const { run } = project({
      'at.html': withParts(limit),
      'past.vue': `\n<template>${withParts(limit + 1)}</template>`,
    });
    const args = [command, '--format', 'jsonl', ...(command === 'stages' ? ['--target=v2'] : [])];
    const { status, stdout, stderr } = run([...args, 'past.vue', 'at.html']);
    const recordOf = (name) => parseRecords(stdout).find(({ file }) => file === name);
    assert.equal(status, 1);
    assert.match(recordOf('past.vue').reason, refusalAt(limit));
    assert.equal(recordOf('at.html').reason, undefined);
    assert.ok(stderr.includes(`past.vue:3:${7 * (limit - 2) + 1}`), stderr);
  });
}

const denseShapes = {
  elements: '<p>«<b/>»</p>',
  attributes: `<p>«<b ${repeat(500, 'a§ ')}/>»</p>`,
  interpolations: '<p>«{{a}}»</p>',
  'one long interpolation': '<p>{{ a«+a» }}</p>',
  'one long binding': '<p :a="[«a,»]"/>',
  'one long slot scope': '<A><p slot-scope="{«a,»}"/></A>',
  modifiers: '<p @keyup«.a»="b"/>',
  'stray end tags': '<p>«</i>»</p>',
  'faults in one tag': '<p «"»/>',
  'tags that only Vue 2 sees': '<p>{{ «<b/>» }}</p>',
  'tags that only Vue 3 sees': '<p><![«<b/>»]></p>',
};

test('every dense shape is refused', () => {
  const files = Object.entries(denseShapes).map(([name, pattern]) => [`${name}.html`, expand(pattern, 4e6, 1)]);
  const { records } = project(Object.fromEntries(files));
  for (const command of ['explain', 'optimize']) {
    const refused = records([command, '.']).filter(({ reason }) => refusalAt(limits[command]).test(reason));
    assert.equal(refused.length, files.length, `${command} refused only ${refused.map(({ file }) => file)}`);
  }
});

test('interpolations are counted between the configured delimiters', () => {
  const { records } = project({ 'a.html': `<p>${'[[a]]'.repeat(200_000)}</p>` });
  assert.equal(records(['explain', 'a.html'])[0].reason, undefined);
  assert.match(records(['explain', '--option', 'delimiters=["[[", "]]"]', 'a.html'])[0].reason, refusalAt(200_000));
});

test('a long text or plain value is one part', () => {
  const { records } = project({ 'a.html': `<p title="${'a'.repeat(2e6)}">{{ b }}${'word '.repeat(4e5)}</p>` });
  assert.equal(records(['explain', 'a.html'])[0].nodes.length, 2);
});

test('the markup around the blocks of a component has a limit of its own', () => {
  const around = (markup) => `<template><p/></template>${markup}`;
  const { records } = project({
    'at.vue': around('<a/>'.repeat(49_999)),
    'attributes.vue': around(`<a ${repeat(500, 'a§ ')}/>`.repeat(100)),
    'blocks.vue': around('<a/>'.repeat(50_000)),
    'end-tags.vue': around('</a>'.repeat(50_000)),
    'faults.vue': around(`<a ${'"'.repeat(50_000)}/>`),
    'last-in-block.vue': `<template><p/>${'</a>'.repeat(50_000)}</template>`,
  });
  const isRefused = ({ reason }) => refusalAt(50_000).test(reason);
  const refusedFor = (target) => records(['compile', '--target', target, '.']).map(isRefused);
  // Vue 2 passes over faults in silence.
  assert.deepEqual(refusedFor('v2'), [false, true, true, false, false, false]);
  assert.deepEqual(refusedFor('v3'), [false, true, true, true, true, true]);
});

test('vtc-bench leaves out a dense or a long template, and measures the others', () => {
  const { folder } = project({
    'corpus/dense.html': withParts(100_001),
    'corpus/long.html': '<p/>'.padEnd(2 * 2 ** 20 + 1),
    'corpus/small.html': '<p/>',
  });
  const { status } = runProgram(`${binary}-bench`, ['corpus', '--benchmark_min_time=0.001'], { cwd: folder });
  const { templates, omitted } = JSON.parse(readFileSync(join(folder, 'reports/report.json'), 'utf8'));
  assert.deepEqual([status, templates.length, omitted.length], [0, 1, 2]);
  assert.match(omitted[0].reason, refusalAt(100_000));
  assert.match(omitted[1].reason, /limit of 2 MiB/);
});
