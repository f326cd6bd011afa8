import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { project } from '../support/run-vtc.js';

const page = (...lines) =>
  `<template>\n  <div>\n${lines.map((line) => `    ${line}\n`).join('')}  </div>\n</template>\n`;
const files = {
  'src/A.vue': page('<b>😀</b></i>'),
  'src/Clean.vue': page('<p>a</p>'),
  'src/Haml.vue': '<template lang="haml">p</template>',
};
const findingsOf = (records) => records.flatMap(({ findings }) => findings);

test('a finding shows its place, its evidence and its fix, and the summary counts it', () => {
  const { status, stdout } = project(files).run(['audit', 'src']);
  assert.equal(status, 1);
  assert.match(stdout, /^src\/A\.vue:3:14: error: .* \[stray-end-tag\]\n +3 \| +<b>😀<\/b><\/i>\n +\| {14}\^{4}\n/);
  assert.match(stdout, /Vue 2: .+\n {2}Vue 3: .+\n {2}Fix: .+\(safe; still runs on Vue 2\.7\)/);
  assert.match(stdout, /skipped: .*haml.*\n +src\/Haml\.vue/);
  assert.match(stdout, /Audited 2 files, 1 skipped: 1 error, 0 warnings\.\nWork on these findings: 1 safe/);
});

test('there is a record for every file, with positions in UTF-16 units', () => {
  const records = project(files).records(['audit', 'src', 'src/A.vue']);
  assert.deepEqual(
    records.map(({ status, findings }) => [status, findings.length]),
    [
      ['audited', 1],
      ['audited', 0],
      ['skipped', 0],
    ],
  );
  const [{ start, end, fix, related, certainty }] = records[0].findings;
  assert.deepEqual(start, { line: 3, column: 14, offset: files['src/A.vue'].indexOf('</i>') });
  assert.deepEqual([related, certainty], [[], 'certain']);
  assert.deepEqual(fix.edits, [{ file: 'src/A.vue', start, end, text: '' }]);
});

test('standard input is audited', () => {
  const [record] = project().records(['audit', '-'], { input: '<p></i></p>' });
  assert.deepEqual([record.file, record.findings[0].rule], ['-', 'stray-end-tag']);
});

test('levels, --all, --rule and --fail-on decide what is shown and the exit status', () => {
  for (const [level, flags, shown, status] of [
    ['error', ['--fail-on', 'never'], ['error'], 0],
    ['warning', [], ['warning'], 1],
    ['warning', ['--fail-on', 'error'], ['warning'], 0],
    ['info', [], [], 0],
    ['info', ['--all'], ['info'], 0],
    ['info', ['--rule', 'stray-end-tag'], ['info'], 0],
    ['info', ['--fail-on', 'info'], ['info'], 1],
    ['off', ['--all'], [], 0],
  ]) {
    const { run, records } = project({ ...files, 'vtc.yaml': `rules: { stray-end-tag: ${level} }` });
    const args = ['audit', 'src', ...flags];
    const severities = findingsOf(records(args)).map(({ severity }) => severity);
    assert.deepEqual([severities, run(args).status], [shown, status], `${level} ${flags}`);
  }
});

test('GitHub annotations name the place, and the skipped files', () => {
  const [finding, skipped] = project(files).run(['audit', '--format', 'github', 'src']).stdout.split('\n');
  assert.match(finding, /^::error file=src\/A\.vue,line=3,endLine=3,col=14,endColumn=18,title=stray-end-tag::/);
  assert.match(skipped, /^::notice file=src\/Haml\.vue,title=skipped::.*haml/);
});

test('Markdown has the summary, then each finding', () => {
  const { stdout } = project(files).run(['audit', '--format', 'markdown', 'src']);
  assert.match(stdout, /\| stray-end-tag \| 1 \|.*\| src\/Haml\.vue \| skipped \|.*### src\/A\.vue\n.*at 3:14/s);
});

test('a baseline survives moved and reformatted lines, and shows only what is new', () => {
  const { folder, run, records, write } = project({ 'src/A.vue': page('<b title="a">1</b></i>', '<b>2</b></i>') });
  assert.equal(run(['audit', 'src', '--write-baseline', 'known.json']).status, 0);
  const baseline = readFileSync(join(folder, 'known.json'), 'utf8');
  assert.equal(JSON.parse(baseline).formatVersion, 1);
  const newLines = () =>
    findingsOf(records(['audit', 'src', '--baseline', 'known.json'])).map(({ start }) => start.line);

  write({ 'src/A.vue': page('<hr>', '<b>two</b></i>', "  <b title='a'>1</b> </i>").replaceAll('\n', '\r\n') });
  assert.deepEqual(newLines(), []);
  assert.equal(run(['audit', '.', '--baseline', '../known.json'], { cwd: join(folder, 'src') }).status, 0);

  write({ 'src/A.vue': page('<b>0</b></i>', '<b title="a">1</b></i>', '<b>2</b></i>') });
  assert.deepEqual(newLines(), [3]);
  write({
    'known.json': `\ufeff${baseline.replaceAll('\n', '\r\n').replace('"findings"', '// agreed\r\n"findings"')}`,
  });
  assert.deepEqual(newLines(), [3]);
});

test('a mistyped path leaves the baseline as it was', () => {
  const { folder, run } = project({ ...files, 'known.json': 'old' });
  assert.equal(run(['audit', 'scr', '--write-baseline', 'known.json']).status, 2);
  assert.equal(readFileSync(join(folder, 'known.json'), 'utf8'), 'old');
});

for (const [content, message] of [
  ['{\n  "formatVersion": 1,\n  "findings": [}', /known\.json:3:16: not valid JSON/],
  ['{"formatVersion": 2, "findings": []}', /formatVersion 2, and this vtc reads version 1/],
  ['[]', /not a baseline/],
  [Buffer.from('\ufeff{}', 'utf16le'), /UTF-8/],
]) {
  test(`a bad baseline exits with 2: ${message.source}`, () => {
    const { status, stderr } = project({ ...files, 'known.json': content }).run([
      'audit',
      'src',
      '--baseline',
      'known.json',
    ]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  });
}

test('vtc rules lists every rule, and shows one in full', () => {
  const { run, records } = project();
  const list = run(['rules']).stdout;
  for (const { id } of records(['rules'])) assert.ok(list.includes(`  ${id} `), id);
  const [{ example }] = records(['rules', 'stray-end-tag']);
  const { stdout } = run(['rules', 'stray-end-tag']);
  assert.ok(stdout.includes(example.before) && stdout.includes(example.after));
});
