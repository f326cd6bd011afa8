import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { compile } from '@vue/compiler-dom';
import { defaultOptions } from '../../tools/oracle/option-sets.js';
import { project } from '../support/run-vtc.js';

const template = '<div><p class="a">b</p> <!-- c --> {{ d }}</div>';
const official = (options) => compile(template, { ...defaultOptions.v3, ...options }).code;
const compileVue3 = ['compile', '--target', 'v3', 'a.html'];

test('the nearest vtc.yaml upward applies, --config replaces it, and --option overrides both', () => {
  const { folder, records } = project({
    'vtc.yaml': 'v3: { comments: false }',
    'app/vtc.yaml': 'v3:\n  hoistStatic: false\n',
    'app/src/a.html': template,
  });
  const codeWith = (...flags) => records([...compileVue3, ...flags], { cwd: join(folder, 'app/src') })[0].code;
  assert.equal(codeWith(), official({ hoistStatic: false }));
  assert.equal(codeWith('--config', '../../vtc.yaml'), official({ comments: false }));
  assert.equal(codeWith('--option', 'hoistStatic=true'), official({}));
  assert.equal(codeWith('--option', 'v2.comments=false'), official({ hoistStatic: false }));
});

for (const [name, yaml] of Object.entries({
  'a byte-order mark and CRLF': '\ufeffv3:\r\n  comments: false\r\n',
  'comments, blank lines and a document marker':
    '# настройки\n---\n\nv3:\n\n  comments: false # off\nrules:\nexclude:\n',
  'a value in capitals': 'v3: { comments: FALSE }',
  'no-break spaces in comments, quotes and names': `# réglages\u00a0: oui\nexclude: [a\u00a0b, 'l''a\u00a0', "\\"\u00a0", '!c']\nv3: { comments: false } #\u00a0`,
  'an exclamation mark within a glob': 'exclude:\n  - a[!b]\nv3: { comments: false }',
  JSON: '{"v3": {"comments": false}}',
})) {
  test(`vtc.yaml may have ${name}`, () => {
    const { records } = project({ 'vtc.yaml': yaml, 'a.html': template });
    assert.equal(records(compileVue3)[0].code, official({ comments: false }));
  });
}

test('an empty vtc.yaml gives the defaults', () => {
  assert.equal(project({ 'vtc.yaml': '', 'a.html': template }).records(compileVue3)[0].code, official({}));
});

for (const [yaml, message] of [
  ['exclud: []', /vtc\.yaml:1:1: unknown key 'exclud'; did you mean 'exclude'/],
  ['v3:\n  mode: module\n  hoiststatic: true', /vtc\.yaml:3:3: .*did you mean 'hoistStatic'/],
  ['v2: { whitespace: tight }', /whitespace: expected preserve or condense, not 'tight'/],
  ['v3: { comments: true }\nv3: {}', /vtc\.yaml:2:1: 'v3' is given twice/],
  ['rules:\n  stray-end-tags: off', /vtc\.yaml:2:3: .*did you mean 'stray-end-tag'/],
  ['rules: { stray-end-tag: fatal }', /expected off, info, warning or error/],
  ['v3: [', /vtc\.yaml:\d+:\d+: not valid YAML/],
  ['v3:\n\tcomments: false\n\thmr: true', /vtc\.yaml:2:\d+: .*indent with spaces, not tabs/],
  ['v3:\r  comments: false\r', /vtc\.yaml:1:4: .*bare carriage return.*LF or CRLF/],
  ['v2: {}\n# a note\rv3: { comments: false }', /vtc\.yaml:2:9: .*bare carriage return/],
  ['exclude:\u00a0[a]', /vtc\.yaml:1:9: a no-break space/],
  ['exclude\u00a0: [a]', /vtc\.yaml:1:8: a no-break space/],
  ['v3:\u00a0\n  comments: false', /vtc\.yaml:1:4: a no-break space/],
  ['v3:\n\u00a0\u00a0comments: false', /vtc\.yaml:2:1: a no-break space/],
  ['exclude:\n  - \u00a0src/old', /vtc\.yaml:2:5: a no-break space/],
  ['rules:\n  filter:\u3000off', /vtc\.yaml:2:10: an ideographic space/],
  ['exclude:\n  - src/*\n  - !src/Keep.vue', /vtc\.yaml:3:5: .*put the pattern in quotes/],
  ['exclude: [src/a, !src/b]', /vtc\.yaml:1:18: .*put the pattern in quotes/],
  ['- v3', /expected lines of the form 'key: value'/],
  [Buffer.from('\ufeffv3: {}', 'utf16le'), /vtc\.yaml: .*UTF-8/],
]) {
  test(`a bad vtc.yaml exits with 2: ${message.source}`, () => {
    const { status, stdout, stderr } = project({ 'vtc.yaml': yaml, 'a.html': template }).run(compileVue3);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  });
}

test('exclude globs are relative to vtc.yaml, and do not apply to a file that is named', () => {
  const names = ['src/a.html', 'src/a.spec.html', 'src/old/b.html', 'src/ui/old/c.html', 'src/ui/gen/d.html'];
  const { folder, records } = project({
    'vtc.yaml': "exclude: ['*.spec.html', src/old, '**/gen/**']",
    ...Object.fromEntries(names.map((name) => [name, '<p/>'])),
  });
  const filesOf = (path, cwd) => records(['diff', path], { cwd: join(folder, cwd) }).map(({ file }) => file);
  assert.deepEqual(filesOf('src', ''), ['src/a.html', 'src/ui/old/c.html']);
  assert.deepEqual(filesOf('.', 'src'), ['./a.html', './ui/old/c.html']);
  assert.deepEqual(filesOf('src/old/b.html', ''), ['src/old/b.html']);
});
