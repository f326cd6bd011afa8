// A file as people really save it gives the same findings and the same fixes as a clean one.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';

const template = `<template>
  <div>
    <Kid :title.sync="title">
      <p slot="footer">{{ title | upper }} é</p>
    </Kid>
    <li v-for="row in rows" v-if="row.shown" :key="row.id">{{ row.name }}</li>
  </div>
</template>
`;
const script = `<script>
export default {
  filters: {
    upper: (text) => text.toUpperCase(),
  },
  data: () => ({ title: '', rows: [] }),
}
</script>
`;
const clean = template + script;

function findingsOf(name, content) {
  const [{ status, findings }] = project({ [name]: content }).records(['audit', '--all', '.']);
  assert.equal(status, 'audited');
  // Findings come in the file's order, which moves with its blocks.
  return findings
    .map(({ rule, severity, certainty, message, start }) => [rule, severity, certainty, message, start.column])
    .sort();
}

function fixed(content) {
  const { folder, run } = project({ 'App.vue': content });
  run(['fix', '--write', '--unsafe', '.']);
  return readProject(folder)['App.vue'];
}

const expected = findingsOf('App.vue', clean);
const withCrlf = (text) => text.replaceAll('\n', '\r\n');
const withMark = (text) => `\ufeff${text}`;

test('the clean file has findings and fixes to compare with', () => {
  assert.ok(expected.length >= 4);
  assert.notEqual(fixed(clean), clean);
});

for (const [name, [file, content]] of Object.entries({
  'a byte-order mark': ['App.vue', withMark(clean)],
  CRLF: ['App.vue', withCrlf(clean)],
  'no final line end': ['App.vue', clean.trimEnd()],
  'an extension in capitals': ['App.VUE', clean],
  'spaces and other scripts in the path': ['мои файлы/部品 (1).vue', clean],
  "lang='html'": ['App.vue', clean.replace('<template>', "<template lang='html'>")],
  'lang="HTML"': ['App.vue', clean.replace('<template>', '<template lang="HTML">')],
  'the script first': ['App.vue', `<style>p { top: 0 }</style>\n\n${script}\n${template}`],
  'custom blocks': ['App.vue', `<i18n>\n{ "a": "b" }\n</i18n>\n${clean}<docs>\n# Use\n</docs>\n`],
  'comments and blank lines before the template': ['App.vue', `\n\n<!-- <template>old</template> -->\n${clean}`],
})) {
  test(`the same findings with ${name}`, () => assert.deepEqual(findingsOf(file, content), expected));
}

test('fixes keep the byte-order mark and write the line ends that the file has', () => {
  assert.equal(fixed(withMark(withCrlf(clean))), withMark(withCrlf(fixed(clean))));
});

for (const [name, content, reason, exitStatus = 0] of [
  ['an empty file', '', /empty/],
  ['haml', '<template lang="haml">\np a\n</template>', /haml/],
  ['a missing external template', '<template src="./a.html"></template>', /not found: \.\/a\.html/, 1],
]) {
  test(`${name} is skipped, and the summary says why`, () => {
    const { run, records } = project({ 'a.vue': content });
    const [record] = records(['audit', 'a.vue']);
    assert.equal(record.status, 'skipped');
    assert.match(record.reason, reason);
    const { status, stdout } = run(['audit', 'a.vue']);
    assert.equal(status, exitStatus);
    assert.ok(stdout.includes(record.reason));
  });
}

for (const [name, bytes, cause] of [
  ['UTF-16', Buffer.from(withMark(clean), 'utf16le'), /UTF-16/],
  ['big-endian UTF-16', Buffer.from(withMark(clean), 'utf16le').swap16(), /UTF-16/],
  ['UTF-16 without its mark', Buffer.from(clean, 'utf16le'), /UTF-16/],
  ['Latin-1', Buffer.from(clean, 'latin1'), /line 4, column 44.*Latin-1/],
]) {
  test(`${name} is refused with the cause, and never rewritten`, () => {
    const { folder, run } = project({ 'a.vue': bytes });
    const before = readProject(folder);
    for (const command of [['compile'], ['audit'], ['fix', '--write']]) {
      const { status, stderr } = run([...command, 'a.vue']);
      assert.equal(status, 1);
      assert.match(stderr, /a\.vue.*UTF-8/);
      assert.match(stderr, cause);
    }
    assert.deepEqual(readProject(folder), before);
  });
}
