// The npm command has its own parsers and file access. They must not show.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { readProject, scratchFolder, writeProject } from '../support/project-files.js';
import { assertSameBytes, programs, run } from './programs.js';

const template = '<div>\n  <!-- note -->\n  <x-a>[[ a ]] {{ b }}</x-a>\n</div>';
const project = (files) => writeProject(scratchFolder(), { 'a.html': template, ...files });

test('flags are read as the native command reads them', () => {
  const cwd = project({ '--odd.html': template });
  const lines = {
    '': 2,
    '--help': 0,
    'compile -h': 0,
    'compile a.html --target=V3 --source-map --jobs 2': 0,
    'compile --option delimiters=["[[","]]"] --option v3.isCustomElement=x-* a.html': 0,
    'compile -- --odd.html': 0,
    'compile --fromat jsonl a.html': 2,
    'compile --targ v2 a.html': 2,
    'compile -target v2 a.html': 2,
    'compile a.html --target': 2,
    'compile --target --source-map a.html': 2,
    'compile --target= a.html': 2,
    'compile --source-map=yes a.html': 2,
    'compile --jobs -1 a.html': 2,
    'compile --config none.yaml a.html': 2,
  };
  for (const [line, status] of Object.entries(lines)) {
    assert.equal(assertSameBytes(line.split(' ').filter(Boolean), { cwd }).status, status, line);
  }
});

test('vtc.yaml is read as the native command reads it', () => {
  const configurations = [
    ['# nothing\n', 0],
    ['\uFEFFv2:\r\n  comments: Yes\r\n\r\nv3: {scopeId: 010, delimiters: [ "[[", \']]\' ]}\r\nrules:\r\n', 0],
    ['v2: &both\n  whitespace: condense\nv3: *both\nexclude:\n  - "*.vue"\n---\nv4: 1\n', 0],
    ['v3:\n  scopeId: ~\n  bindingMetadata: {b: setup-ref}\n', 0],
    ['v3:\n  hoistStatik: true\n', 2],
    ['v2: {comments: true, comments: false}\n', 2],
    ['- v2\n', 2],
  ];
  for (const [text, status] of configurations) {
    assert.equal(assertSameBytes(['compile', '.'], { cwd: project({ 'vtc.yaml': text }) }).status, status, text);
  }
});

test('text that is not YAML, or stands for an endless document, is refused with its place', () => {
  for (const text of ['v2:\n  comments: [true\n', 'v2: &self\n  bindings: *self\n', 'v2:\n  comments: *nowhere\n']) {
    const { status, stderr } = run(programs.wasm, ['compile', 'a.html'], { cwd: project({ 'vtc.yaml': text }) });
    assert.equal(status, 2);
    assert.match(stderr, /vtc\.yaml:\d+:\d+: not valid YAML/);
  }
});

test('odd files get the native messages', () => {
  const cwd = project({
    'имя 😀.HTML': '\uFEFF<p>é</p>\r\n',
    'latin.html': Buffer.from('<p>é</p>', 'latin1'),
    'empty.vue': '',
    'large.html': '',
    'folder.vue/b.html': '<b/>',
  });
  fs.truncateSync(join(cwd, 'large.html'), 2 ** 24 + 1);
  fs.writeFileSync(Buffer.from(join(cwd, 'café.html'), 'latin1'), '<i/>');
  fs.symlinkSync('nowhere', join(cwd, 'dangling.vue'));
  fs.symlinkSync('self.vue', join(cwd, 'self.vue'));
  fs.symlinkSync('..', join(cwd, 'folder.vue/up'));
  execFileSync('mkfifo', [join(cwd, 'pipe.vue')]);
  for (const command of ['compile', 'audit']) {
    const { stderr } = assertSameBytes([command, '.', 'missing.vue', 'a.html/x.vue', 'n'.repeat(300)], { cwd });
    assert.match(stderr, /named pipe/);
  }
});

test('standard input is read up to the limit', () => {
  const args = ['compile', '--stdin-name', 'A.vue', '-'];
  assert.equal(assertSameBytes(args, { input: `<template>${template}</template>` }).status, 0);
  assert.match(assertSameBytes(args, { input: ' '.repeat(2 ** 24 + 1) }).stderr, /limit/);
});

test('a full disk under standard output is reported', () => {
  const stdio = ['ignore', fs.openSync('/dev/full', 'w'), 'pipe'];
  assert.match(assertSameBytes(['compile', 'a.html'], { cwd: project(), stdio }).stderr, /No space left/);
});

test('fix --write keeps the mode, the link, the byte-order mark and the line ends', () => {
  const before = '\uFEFF<template>\r\n  <Card><template slot="title">a</template></Card>\r\n</template>\r\n';
  const [native, wasm] = [programs.native, programs.wasm].map((program) => {
    const cwd = writeProject(scratchFolder(), { 'real/A.vue': before });
    fs.chmodSync(join(cwd, 'real/A.vue'), 0o751);
    fs.symlinkSync('real/A.vue', join(cwd, 'A.vue'));
    const printed = run(program, ['fix', '--write', '--unsafe', 'A.vue'], { cwd });
    assert.ok(fs.lstatSync(join(cwd, 'A.vue')).isSymbolicLink());
    assert.equal(fs.statSync(join(cwd, 'A.vue')).mode & 0o777, 0o751);
    return { printed, files: readProject(cwd) };
  });
  assert.deepEqual(wasm, native);
  assert.match(wasm.files['A.vue'], /^\uFEFF<template>\r\n.*(#|v-slot:)title/);
});

test('migrate --write makes the same files', () => {
  const [native, wasm] = [programs.native, programs.wasm].map((program) => {
    const cwd = scratchFolder();
    fs.cpSync(new URL('../samples/vue-cli', import.meta.url), cwd, { recursive: true });
    const printed = [[], ['--write', '--unsafe']].map((flags) => run(program, ['migrate', ...flags], { cwd }));
    return { printed, files: readProject(cwd) };
  });
  assert.deepEqual(wasm, native);
  assert.match(wasm.files['vtc.yaml'], /^migrating:/m);
});

test('a reader that leaves early draws no message', () => {
  const cwd = project({ 'a.html': `<div>${'<p :a="b"/>'.repeat(20_000)}</div>` });
  const script = '"$0" compile a.html | head -c 1; exit "${PIPESTATUS[0]}"';
  const { status, stderr } = run('bash', ['-c', script, programs.wasm], { cwd });
  assert.deepEqual([status, stderr], [1, '']);
});

test('the same files are ignored, and named from the same root', () => {
  const stray = '<p></i></p>';
  const cwd = project({
    '.gitignore': '*.html\n![b-c].*',
    'app/b.html': stray,
    'app/d.html': stray,
    'app/e.html': stray,
  });
  execFileSync('git', ['init', '-q'], { cwd });
  execFileSync('git', ['add', '-f', 'app/e.html'], { cwd });
  const { stdout } = assertSameBytes(['audit', '--format', 'github', '.'], { cwd: join(cwd, 'app') });
  assert.deepEqual(stdout.match(/(?<=file=)[^,]+/g), ['app/b.html', 'app/e.html']);
});
