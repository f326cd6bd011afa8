import assert from 'node:assert/strict';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { compileOfficially } from '../../tools/oracle/official.js';
import { selectSets } from '../../tools/oracle/option-sets.js';
import { binary, project, runProgram } from '../support/run-vtc.js';

const list = '<ul><li v-for="a in b" @click="c">{{ a }}</li><li><b>static</b></li></ul>';
const corpus = {
  'corpus/broken.html': '<p>{{ a | b(1) }}</i></p>',
  'corpus/latin.html': Buffer.from('<p>é</p>', 'latin1'),
  'corpus/list.html': list,
  'corpus/haml.vue': '<template lang="haml">p</template>',
};

function benchIn(files) {
  const made = project(files);
  const raw = (...args) => runProgram(`${binary}-bench`, args, { cwd: made.folder });
  const read = (path) => readFileSync(join(made.folder, path), 'utf8');
  return { ...made, raw, read, bench: (...args) => raw(...args, '--benchmark_min_time=0.001') };
}

const first = benchIn(corpus);
const firstRun = first.raw('--corpus', 'corpus/');
const report = JSON.parse(first.read('reports/report.json'));

test('template errors and refused files are report content', () => {
  assert.equal(firstRun.status, 0);
  assert.deepEqual(readdirSync(join(first.folder, 'reports')), ['report.html', 'report.json', 'report.md']);
  assert.equal(report.formatVersion, 1);
  assert.deepEqual(
    [...report.templates, ...report.omitted].map(({ file, status }) => `${file} ${status}`),
    ['corpus/broken.html compiled', 'corpus/list.html compiled', 'corpus/haml.vue skipped', 'corpus/latin.html failed'],
  );
  assert.match(firstRun.stdout, /only Vue 3 rejects: 1\n.*\n {2}corpus\/broken\.html:1:18/);
  assert.match(firstRun.stderr, /latin\.html.*UTF-8/);
});

test('each template has the official code, and what vtc diff and vtc explain say of it', () => {
  const [v2, v3] = selectSets('v2,v3').map((set) => compileOfficially({ kind: 'html', source: list }, set).code);
  const entry = report.templates[1];
  assert.deepEqual(
    [entry.v2.render, entry.v2.staticRenderFns, entry.v3.code],
    [v2.render, v2.staticRenderFns, v3.code],
  );
  assert.equal(entry.v3.outputBytes, v3.code.length);
  assert.equal(entry.v2.hoisted.staticRoots, v2.staticRenderFns.length);
  assert.equal(entry.v3.hoisted.cachedNodes, v3.code.match(/CACHED/g).length);
  assert.deepEqual(entry.cost, first.records(['explain', entry.file])[0].cost);
  for (const { file, differences } of report.templates) {
    assert.deepEqual(differences, first.records(['diff', file])[0].differences);
  }
});

test('every phase is timed, and the totals are the sums', () => {
  for (const [version, middle] of Object.entries({ v2: 'optimize', v3: 'transform' })) {
    for (const phase of ['parse', middle, 'generate']) {
      const [broken, sound] = report.templates.map((entry) => entry[version].phases[phase]);
      assert.ok(broken > 0 && sound > 0 && sound < 1e9);
      assert.equal(report.totals[version].phases[phase], broken + sound);
      const run = report.benchmarks.find(({ name }) => name === `${version}/${phase}`);
      assert.ok(run.bytesPerSecond > 0);
      assert.equal(run.allocationsPerTemplate, 0);
    }
  }
});

test('report.md has the two outputs side by side', () => {
  const { v2, v3 } = report.templates[1];
  const section = first.read('reports/report.md').split('### corpus/list.html')[1];
  assert.ok(section.includes(v2.render) && section.indexOf(v3.code) > section.indexOf('</td><td'));
});

test('--benchmark_ flags go to Google Benchmark, and a filter leaves no phase untimed', () => {
  const { bench, read } = benchIn(corpus);
  const { stdout } = bench('--corpus', 'corpus', '--benchmark_filter=v3/parse', '--benchmark_format=json');
  assert.deepEqual(
    JSON.parse(stdout).benchmarks.map(({ name }) => name),
    ['v3/parse/manual_time'],
  );
  assert.ok(JSON.parse(read('reports/report.json')).templates[0].v2.phases.generate < 1e9);
});

test('--compare shows what moved, also under another folder name', () => {
  const { bench, read } = benchIn({
    'old.json': `\ufeff${first.read('reports/report.json')}`,
    'next/list.html': list.replace('static', '{{ d }}'),
    'next/new.html': '<p/>',
  });
  const { stdout } = bench('--corpus', 'next', '--out', 'a/b', '--compare', 'old.json');
  const { comparison, templates } = JSON.parse(read('a/b/report.json'));
  assert.deepEqual(
    [comparison.added, comparison.removed, comparison.withOtherCode],
    [['next/new.html'], ['corpus/broken.html'], ['next/list.html']],
  );
  const { before, after } = comparison.templates.find(({ figure }) => figure === 'Vue 3 vnodes created');
  assert.deepEqual([before, after], [report.templates[1].cost.v3.created, templates[0].cost.v3.created]);
  assert.match(stdout, /Compared with old\.json.*next\/list\.html +other code/s);
});

test('a report in the corpus is not measured the next time', () => {
  const { bench, read } = benchIn({ 'a.html': '<p/>', 'reports/report.html': '<p/>' });
  bench('--corpus', '.');
  assert.equal(JSON.parse(read('reports/report.json')).totals.templates, 1);
});

test('--peers sets vtc beside the other compilers', () => {
  const { bench, read } = benchIn({ 'corpus/list.html': list });
  assert.match(bench('--corpus', 'corpus', '--peers').stdout, /@vue\/compiler-dom +[\d.]+ +[\d.]+x/);
  const { peers } = JSON.parse(read('reports/report.json'));
  assert.deepEqual([peers[0].exactShare, peers[1].exactShare], [1, 1]);
  for (const peer of peers.slice(2)) assert.ok(peer.lowestRatio <= peer.ratio && peer.ratio <= peer.highestRatio);
});

for (const [args, message] of [
  [[], /--corpus DIR/],
  [['--corpus', 'gone'], /gone: No such file/],
  [['--corpus', 'corpus', '--outt', 'a'], /did you mean '--out'/],
  [['--corpus', 'corpus', '--benchmark_speed=1'], /does not accept '--benchmark_speed=1'/],
  [['--corpus', 'corpus', '--out', 'corpus/list.html'], /cannot make the folder/],
  [['--corpus', 'corpus', '--compare', 'corpus/list.html'], /not valid UTF-8 JSON/],
  [['--corpus', 'corpus', '--compare', 'future.json'], /formatVersion 2/],
]) {
  test(`wrong usage exits with 2: vtc-bench ${args.join(' ')}`, () => {
    const { status, stderr } = benchIn({ ...corpus, 'future.json': '{"formatVersion":2}' }).raw(...args);
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}
