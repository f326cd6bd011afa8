import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { generateCase } from '../../tools/generator/generate.js';
import { recordOf, recordsOf } from '../support/records.js';
import { project } from '../support/run-vtc.js';

const runOn = (files) => project(files).run(['diff', ...Object.keys(files)]);
const kindsOf = ({ differences }) => differences.map(({ kind }) => kind);

test('helper names and the layout of code are no difference', () => {
  const templates = [
    '<p>{{ a }}</p>',
    '<p>{{a}} and {{ b +\n c }}</p>',
    '<p id="a" :title="b &amp;&amp; c" class=" d  e " :class="f" style="top: 0" ref="g" :key="h">{{ i }}</p>',
    '<a @click.prevent="go(1)" @keyup.enter="go" @[name]="go" :[name]="a" v-show="b" v-mark:c.d="e">{{ f }}</a>',
    '<div><b v-if="a">{{ a }}</b><i v-else-if="b">{{ b }}</i><u v-else>{{ c }}</u></div>',
    '<Kid :a="b" @pick="go"><template #top>{{ c }}</template><template #[name]>{{ d }}</template></Kid>',
    '<div><slot name="top" :row-id="a">{{ b }}</slot><component :is="c"/><input v-model.trim="d"></div>',
    '<transition name="a" @after-leave="go"><p v-show="b">{{ c }}</p></transition>',
  ];
  recordsOf(['diff'], templates).forEach((record, index) => assert.deepEqual(record.differences, [], templates[index]));
});

test('hoisting is reported at the top of the tree that only one version reuses', () => {
  const template = '<div>{{ a }}<p>b</p><ul><li>c</li></ul><Kid><b><i>d</i></b></Kid></div>';
  const places = recordOf(['diff'], template).differences.map(({ kind, start, end }) => [
    kind,
    template.slice(start.offset, end.offset),
  ]);
  assert.deepEqual(places, [
    ['hoisting', '<p>'],
    ['hoisting', '<b>'],
  ]);
});

test('what lies inside a dropped element is not reported again', () => {
  const record = recordOf(['diff', '--ignore', 'error'], '<a>{{ a }}</a><b title="b"><i>c</i> d<!-- e --></b>');
  assert.deepEqual(kindsOf(record), ['structure']);
});

test('a component gives the same places however it was saved', () => {
  const file = '<template>\n  <div>\n    é😀<Kid\n      :a="b +\n c"\n      :n.sync="n"/></div>\n</template>\n';
  const saved = [file, `\ufeff${file}`, file.replaceAll('\n', '\r\n')];
  for (const { differences } of recordsOf(['diff', '--ignore', 'whitespace'], saved, { kind: 'vue' })) {
    const places = differences.map(({ kind, start, at }) => [
      kind,
      start.line,
      start.column,
      at.start.line,
      at.start.column,
    ]);
    assert.deepEqual(places, [['model', 3, 8, 6, 7]]);
  }
});

test('the compiler options decide what differs', () => {
  const template = '<p>{{ a }}<b :id="b"/>\n<i :id="c"/><!-- d --></p>';
  assert.deepEqual(kindsOf(recordOf(['diff'], template)), ['whitespace', 'comment']);
  assert.deepEqual(kindsOf(recordOf(['diff', '--only', 'comment'], template)), ['comment']);
  const config = { v2: { whitespace: 'condense', comments: true } };
  assert.deepEqual(kindsOf(recordOf(['diff'], template, { config })), []);
});

test('two long texts are shown where they part', () => {
  const [{ v2, v3 }] = recordOf(['diff'], `<p :id="a">${'é'.repeat(500)}one\n  two${'é'.repeat(500)}</p>`).differences;
  assert.match(v2, /"\.\.\.é+one\\n {2}twoé+\.\.\."$/);
  assert.match(v3, /"\.\.\.é+one twoé+\.\.\."$/);
});

test('on generated templates, differences are in order, in the file, and say two things', () => {
  const sources = Array.from({ length: 600 }, (_, seed) => generateCase(seed))
    .filter(({ kind }) => kind === 'html')
    .map(({ source }) => source);
  recordsOf(['diff'], sources).forEach(({ differences, reason }, index) => {
    const context = JSON.stringify(sources[index]);
    assert.ok(differences, `${context}: ${reason}`);
    let previous = 0;
    for (const { start, end, v2, v3 } of differences) {
      assert.ok(previous <= start.offset && end.offset <= sources[index].length, context);
      assert.notEqual(v2, v3, context);
      previous = start.offset;
    }
  });
});

test('differences alone leave the exit status at 0; errors and refusals do not stop other files', () => {
  assert.equal(runOn({ 'a.html': '<Kid :n.sync="n"/>' }).status, 0);
  const { status, stdout, stderr } = runOn({
    'deep.html': '<b>'.repeat(300),
    'open.html': '<p>',
    'haml.vue': '<template lang="haml">p</template>',
    'z.html': '<Kid :n.sync="n"/>',
  });
  assert.equal(status, 1);
  assert.match(stderr, /deep\.html.*limit[^]*open\.html: has errors[^]*haml\.vue: skipped/);
  assert.match(stdout, /z\.html:1:6: model/);
});

test('the example in the manual is what the command prints', () => {
  const manual = readFileSync(new URL('../../docs/diff.md', import.meta.url), 'utf8');
  const [, template, printed] = manual.match(/\$ cat List\.html\n([^]*?)\$ vtc diff List\.html\n([^]*?)```/);
  assert.equal(runOn({ 'List.html': template }).stdout, printed);
});
