import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { listen, running } from '../support/listeners.js';
import { binary, project, runProgram } from '../support/run-vtc.js';

const list = '<ul><li v-for="a in b" :key="a.id"><my-icon/>{{ a.name }}</li><li><b>static</b></li></ul>';
const bench = `${binary}-bench`;
const quickly = ['--runtime', '--rounds', '6', '--benchmark_filter=none'];

const outside = await listen();
const { folder, write } = project({ 'secret.txt': 'secret' });
const secret = pathToFileURL(join(folder, 'secret.txt'));
// They are run in the order of their names.
write({
  'corpus/1-hangs.html': '<p>{{ (() => { for (;;); })() }}</p>',
  'corpus/2-reads.html': `<p>${running(`const request = new XMLHttpRequest(); request.open('GET', '${secret}', false); request.send()`)}</p>`,
  'corpus/3-requests.html': outside.requesting,
  'corpus/4-scripts.vue': `<template><p>
    <component is="script">window.wasRun = 1</component><i v-html="'<img src=a onerror=window.wasRun=1>'"/>
    ${running('if (globalThis.wasRun) throw 1')}</p></template><script>window.wasRun = 1</script>`,
  'corpus/5-tampers.html': `<p>${running('Math.sqrt = null')}</p>`,
  'corpus/6-victim.html': `<p>{{ Math.sqrt(a) }}${running('if (!crossOriginIsolated) throw "the clock is coarse"')}</p>`,
  'corpus/7 größe.html': `\ufeff${list.replace('><', '>\r\n<')}`,
  'corpus/8-filter.html': '<p>{{ "a" | upper }}</p>',
  'corpus/9-roots.html': '<p>{{ a }}</p><p/>',
  'corpus/broken.html': '<p>{{ a b }}</p>',
  'corpus/leaves.html': outside.leaving,
});
const temporary = join(folder, 'temporary');
mkdirSync(temporary);
const options = { cwd: folder, env: { ...process.env, TMPDIR: temporary } };
const run = await promisify(execFile)(bench, ['--corpus', 'corpus', '--items', '4', ...quickly], options);
outside.close();

const readReport = (out) => JSON.parse(readFileSync(join(folder, out, 'report.json'), 'utf8'));
const report = readReport('reports');
const runtimeOf = (start) => report.templates.find(({ file }) => file.startsWith(`corpus/${start}`)).runtime;

test('a template has a timing on each version and for each ablation, with its spread', () => {
  const { status, v2, v3, ablations, spread, effects, rendered, rendersAlike, changedValues } = runtimeOf('7');
  assert.equal(status, 'measured');
  assert.deepEqual(Object.keys(ablations), ['v2NoStaticTrees', 'v3NoHoisting', 'v3NoBlocks']);
  for (const [name, timing] of Object.entries({ v2, v3, ...ablations })) {
    assert.deepEqual(Object.keys(timing), ['mount', 'update']);
    assert.ok(timing.mount > 0 && timing.update > 0 && spread[name].mount >= 0 && spread[name].update >= 0);
  }
  assert.ok(Math.abs(effects.vue3.update.ratio - v3.update / v2.update) < 0.01);
  assert.ok(Math.abs(effects.blocks.mount.ratio - ablations.v3NoHoisting.mount / ablations.v3NoBlocks.mount) < 0.01);
  assert.deepEqual(
    Object.values(effects).map(({ sameCode }) => sameCode),
    [false, false, false, false],
  );
  const expected = { elements: 1 + 4 * 2 + 2, components: 4 };
  assert.deepEqual([rendered, rendersAlike, changedValues], [{ v2: expected, v3: expected }, true, 4]);
});

test('an optimisation that finds nothing makes no difference', () => {
  const { sameCode, mount, update } = runtimeOf('6').effects.hoisting;
  assert.deepEqual([sameCode, mount.verdict, update.verdict], [true, 'no difference', 'no difference']);
});

test('a template that hangs or throws fails alone, and none fails for what another did', () => {
  assert.deepEqual(runtimeOf('1'), { status: 'failed', reason: 'it did not finish a render in 4 seconds' });
  assert.equal(runtimeOf('2').status, 'failed');
  assert.equal(runtimeOf('6').status, 'measured');
});

test('a template reaches no network and no file, and no script runs', () => {
  assert.equal(runtimeOf('3').status, 'measured');
  assert.deepEqual(outside.contacts, []);
  assert.match(runtimeOf('2').reason, /^Vue 2 threw NetworkError/);
  assert.equal(runtimeOf('4').status, 'measured');
});

test('a template that one version rejects is timed on the other, and left out of the totals', () => {
  const { status, reason, v2, v3 } = runtimeOf('9');
  assert.deepEqual([status, v2, v3.update > 0], ['skipped', undefined, true]);
  assert.match(reason, /^Vue 2 rejects it at 1:15: /);
  assert.deepEqual(Object.keys(runtimeOf('broken')), ['status', 'reason']);

  const measured = report.templates.map(({ runtime }) => runtime).filter((each) => each.status === 'measured');
  assert.equal(report.runtime.templates.measured, measured.length);
  assert.equal(
    report.runtime.times.v3.update,
    measured.reduce((time, each) => time + each.v3.update, 0),
  );
  assert.equal(runtimeOf('8').rendersAlike, false);
  assert.equal(report.runtime.effects.vue3.update.templates, measured.filter((each) => each.rendersAlike).length);
});

test('the summary and report.md have the times, progress is logged, and nothing is left behind', () => {
  assert.match(run.stdout, /Time on Vue 2\.7\.16 and 3\.5\.48: \d+ of 11 measured/);
  assert.match(run.stdout, /Vue 3's blocks +mount .*corpus\/1-hangs\.html +failed/s);
  assert.match(run.stdout, /What each optimisation does to those updates\n +Template +Static trees +Hoisting +Blocks/);
  assert.match(run.stderr, /Running in the browser 0\/11/);
  assert.match(readFileSync(join(folder, 'reports/report.md'), 'utf8'), /#### On the runtimes[^#]*without hoisting/);
  assert.deepEqual(readdirSync(temporary), []);
});

test('--costliest runs only those with the most work, and --compare sets their times side by side', () => {
  const flags = ['--corpus', 'corpus', '--out', 'next', '--items', '4', '--compare', 'reports/report.json'];
  assert.equal(runProgram(bench, [...flags, '--costliest', '1', ...quickly], options).status, 0);
  const { templates, comparison } = readReport('next');
  const chosen = templates.filter(({ runtime }) => runtime.reason !== 'not among the costliest');
  assert.deepEqual(
    chosen.map(({ file }) => file),
    ['corpus/7 größe.html'],
  );
  const { before, after } = comparison.totals.find(({ figure }) => figure === 'Vue 3 update');
  assert.deepEqual([before, after], [runtimeOf('7').v3.update, chosen[0].runtime.v3.update]);
});

test('without --runtime nothing is run, and a report with times still opens', () => {
  const flags = ['--corpus', 'corpus', '--out', 'plain', '--compare', 'reports/report.json', '--benchmark_filter=none'];
  assert.equal(runProgram(bench, flags, { cwd: folder, env: { PATH: '' } }).status, 0);
  const { runtime, templates, comparison } = readReport('plain');
  assert.deepEqual([runtime, templates[0].runtime], [undefined, undefined]);
  assert.match(comparison.caveat, /differ in --items/);
});

write({ 'no-browser': '#!/bin/sh\necho "a library is missing" >&2' });
chmodSync(join(folder, 'no-browser'), 0o755);

for (const [flags, message, env = options.env] of [
  [['--runtime'], /needs Chromium or Chrome, and none is on the PATH.*apt install chromium/, { PATH: folder }],
  [['--runtime'], /'gone' is not a program/, { CHROMIUM: 'gone' }],
  [['--runtime', '--browser', './no-browser'], /cannot start .*no-browser: a library is missing/],
  [['--runtime', '--rounds', '5'], /--rounds.*at least 6/],
  [['--costliest', '5'], /need --runtime/],
]) {
  test(`wrong usage exits with 2: ${message.source}`, () => {
    const args = ['--corpus', 'corpus', '--out', 'none', '--benchmark_filter=none', ...flags];
    const { status, stderr } = runProgram(bench, args, { cwd: folder, env });
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}
