// GitHub finds the files that vtc names, and shows all that it prints.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findingsOf } from '../support/audit.js';
import { project, runProgram } from '../support/run-vtc.js';

const stray = '<p></i></p>';
const resultsOf = ({ stdout }) => JSON.parse(stdout).runs[0].results;
const sarif = ['audit', '--format', 'sarif'];

test('annotations and SARIF name a file as git does', () => {
  const { folder, run } = project({ 'repo/web/src/a b.html': stray, 'repo/web/docs/x.txt': '' });
  const git = (...args) => runProgram('git', args, { cwd: join(folder, 'repo/web') }).stdout.trim();
  git('init', '-q', '..');
  symlinkSync('../src', join(folder, 'repo/web/docs/link'));
  const name = git('ls-files', '--others', '--full-name', 'src');
  assert.equal(name, 'web/src/a b.html');

  for (const [cwd, path] of [
    ['repo', 'web/src'],
    ['repo/web', './src/'],
    ['repo/web', 'docs/../src'],
    ['repo/web/docs', '../src'],
    ['repo/web/docs', 'link'],
    ['repo/web/src', join(folder, 'repo/web/src/a b.html')],
    ['', 'repo/web/src'],
  ]) {
    const options = { cwd: join(folder, cwd) };
    assert.equal(run(['audit', '--format', 'github', path], options).stdout.match(/file=([^,]*)/)[1], name);
    const [{ locations, fixes }] = resultsOf(run([...sarif, path], options));
    assert.equal(locations[0].physicalLocation.artifactLocation.uri, encodeURI(name));
    assert.equal(fixes[0].artifactChanges[0].artifactLocation.uri, encodeURI(name));
  }
});

// The mildest come first in the walk, and one name in three takes two bytes a letter.
const crowded = { 'vtc.yaml': 'rules: { filter: info, key-code-modifier: warning }', 'z.html': Buffer.from([0xe9]) };
for (let index = 0; index < 600; index++) {
  const name = `${index % 3 ? 'file' : 'файл'}${index}.html`;
  crowded[`a/${name}`] = `<p>${'{{ a | b }}\n'.repeat(4)}</p>`;
  crowded[`b/${name}`] = `<p>${'<input @keyup.13="a">\n'.repeat(2)}</p>`;
  crowded[`c/${name}`] = index < 30 ? stray : '<!doctype html>';
}
const { run, records } = project(crowded);
const audit = ['audit', '--rule', 'filter,key-code-modifier,stray-end-tag', '.'];
const findings = findingsOf(records(audit));
const repeated = (...runs) => runs.flatMap(([value, count]) => Array(count).fill(value));

test('there are ten annotations of a level, worst first, and the last counts the others', () => {
  const { stdout, status } = run([...audit, '--format', 'github']);
  assert.equal(status, 1);
  assert.deepEqual(stdout.match(/(?<=^::)\w+/gm), repeated(['error', 10], ['warning', 10], ['notice', 10]));
  assert.match(stdout, /^::error file=z\.html,title=failed::/);
  assert.match(stdout, /Left out: 21 more errors, 1190 more warnings and 2961 more notices\..*\n$/);

  const whole = run([...audit, '--format', 'github', '--fit', 'none']).stdout;
  assert.deepEqual(whole.match(/(?<=^::)\w+/gm), repeated(['error', 31], ['warning', 1200], ['notice', 2970]));
});

for (const [flags, limit] of [
  [[], 65_536],
  [['--fit', 'summary'], 2 ** 20],
]) {
  test(`Markdown fills at most ${limit} bytes, worst first, and counts what is left out`, () => {
    const { stdout } = run([...audit, '--format', 'markdown', ...flags]);
    const size = Buffer.byteLength(stdout);
    assert.ok(size <= limit && size > limit - 2000, `${size} bytes`);
    const shown = stdout.match(/(?<=^\*\*)(error|warning|info)/gm);
    assert.deepEqual(shown, repeated(['error', 30], ['warning', 1200], ['info', 2400]).slice(0, shown.length));
    assert.equal(Number(stdout.match(/(\d+) more findings left out/)[1]), findings.length - shown.length);
    const rowsLeftOut = Number(stdout.match(/(\d+) more rows are left out/)?.[1] ?? 0);
    assert.equal(stdout.match(/\| (skipped|failed) \|/g).length + rowsLeftOut, 571);
  });
}

test('--fit none leaves nothing out of Markdown', () => {
  const { stdout } = run([...audit, '--format', 'markdown', '--fit', 'none']);
  assert.equal(stdout.match(/^\*\*(error|warning|info)/gm).length, findings.length);
  assert.doesNotMatch(stdout, /left out/);
});

test('the line hashes are those of the upload action', () => {
  const row = '\t<b title="имя 😀">{{ a }}</b></i>\r\n';
  const results = resultsOf(
    project({ 'a.html': `<p>\r\n${row.repeat(6)}</p>\r\n` }).run([...sarif, '--rule', 'stray-end-tag', '.']),
  );
  // Recorded from `hash` in src/fingerprints.ts of github/codeql-action, on this file.
  assert.deepEqual(
    results.map(({ partialFingerprints }) => partialFingerprints.primaryLocationLineHash),
    [
      '75203a193ae1e8a4:1',
      '75203a193ae1e8a4:2',
      '75203a193ae1e8a4:3',
      '751f96d58323d583:1',
      '7d39711456658a08:1',
      'f3037e81325c9e95:1',
    ],
  );
});

test('fingerprints tell equal findings apart, and stay when lines move', () => {
  const fingerprintsOf = (text) =>
    resultsOf(project({ 'a.html': text }).run([...sarif, '.'])).map((result) => result.partialFingerprints);
  const own = (fingerprints) => fingerprints.map((each) => each['vtcFinding/v1']);
  const before = fingerprintsOf('<p>\n</i></i>\n{{ a | b }}\n</p>');
  assert.equal(new Set(own(before)).size, 3);
  assert.deepEqual(fingerprintsOf('<p>\r\n<br>\r\n\r\n    </i></i>\r\n  {{ a | b }}\r\n</p>'), before);
  assert.deepEqual(own(fingerprintsOf('<p>\n{{ a|b }}\n<br>\n</i>\n</i></p>')).sort(), own(before).sort());
});

test('braces in SARIF messages are doubled', () => {
  const made = project({ 'a.html': '<p>{{ a </p>', 'b.html': '<p :a="{ b } | c"/>' });
  const [{ results, tool }] = JSON.parse(made.run([...sarif, '.']).stdout).runs;
  const texts = [...results.map(({ message }) => message.text), ...tool.driver.rules.map(({ help }) => help.text)];
  for (const text of texts) assert.doesNotMatch(text.replace(/{{|}}/g, ''), /[{}]/);
  const messages = findingsOf(made.records(['audit', '.'])).map(({ message }) => message);
  assert.ok(messages.some((message) => message.includes('{{')));
  assert.deepEqual(
    results.map(({ message }) => message.text.split('\n')[0].replace(/([{}])\1/g, '$1')),
    messages,
  );
});

test('the pre-commit hook of the manual runs for every kind of file that is read', () => {
  const manual = readFileSync(new URL('../../docs/install.md', import.meta.url), 'utf8');
  const pattern = new RegExp(manual.match(/^ +files: \(\?i\)(.*)$/m)[1], 'i');
  const endings = 'vue VUE html pug jade js jsx mjs cjs ts tsx mts cts css scss sass less styl stylus pcss'.split(' ');
  const settings = ['package.json', 'tsconfig.app.json', 'vtc.yaml', 'pnpm-workspace.yaml', 'src/.gitignore'];
  const read = [...endings.map((ending) => `src/a.${ending}`), ...settings];
  assert.deepEqual(
    [...read, 'README.md', 'logo.png'].filter((name) => pattern.test(name)),
    read,
  );
});
