// What the rules for instances and options say, where no application can show it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readCases } from '../support/app-cases.js';
import { auditProject, fixProject } from '../support/audit.js';

const manifest = (version) => JSON.stringify({ dependencies: { vue: version } });
const rulesOf = (files) => auditProject(files).flatMap(({ rule, severity }) => (severity === 'info' ? [] : [rule]));

test('a project on Vue 3 draws what cannot work there, and no change of behaviour', () => {
  const source = `const NONE = {}
export default {
  mixins: [{ data: () => ({ form: { age: 1 } }) }],
  props: ['size'],
  data: () => ({ rows: [], choice: NONE, form: {} }),
  watch: { rows() {} },
  methods: {
    add() { this.rows.push(this.choice === NONE); this.$root.$emit('added') },
    wrap() { return h(Box, null, this.$slots.default) },
    grow() { this.size++; this.$set(this.form, 'age', 2) },
  },
}`;
  const on = (version) => rulesOf({ 'package.json': manifest(version), 'list.js': source }).sort();
  assert.deepEqual(on('^3.5.0'), ['prop-assignment', 'removed-script-api']);
  for (const rule of ['array-watcher', 'mixin-data-merge', 'proxy-identity', 'root-events', 'slot-nodes-in-script'])
    assert.ok(on('^2.7.0').includes(rule), rule);
});

test('class components are named once a file, with advice', () => {
  const source = `import { Component, Vue } from 'vue-property-decorator'
@Component export class First extends Vue {}
@Component export class Second extends Vue {}`;
  const findings = auditProject({ 'parts.ts': source }).filter(({ rule }) => rule === 'class-component');
  assert.equal(findings.length, 1);
  assert.match(findings[0].advice, /defineComponent/);
});

test('a directive that nothing uses is renamed, and an object that only shares its names is not', () => {
  const other = 'export default { bind(key, action) {}, unbind(key) {}, update(state) {} }\n';
  const fixed = fixProject({ 'focus.js': 'export default { inserted(el) { el.focus() } }\n', 'keys.js': other });
  assert.equal(fixed['focus.js'], 'export default { mounted(el) { el.focus() } }\n');
  assert.equal(fixed['keys.js'], other);
});

test('an added function takes the tabs, quotes and semicolons of its file, and hides no name', () => {
  const source = 'import Vue from "vue";\n\nexport function createEventBus() {\n\treturn new Vue();\n}\n';
  const fixed = fixProject({ 'bus.js': source }, '--unsafe')['bus.js'];
  assert.match(fixed, /^import \{ TinyEmitter \} from "tiny-emitter";$/m);
  assert.match(fixed, /^function createEventBus2\(\) \{\n\tconst emitter = new TinyEmitter\(\);$/m);
  assert.match(fixed, /^\treturn createEventBus2\(\);$/m);
});

test('files with a byte-order mark and CRLF get the same fixes', () => {
  const asSaved = (files) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, `\ufeff${text.replaceAll('\n', '\r\n')}`]));
  for (const { id, files } of readCases('members').filter((_, index) => index % 4 === 0))
    assert.deepEqual(fixProject(asSaved(files), '--unsafe'), asSaved(fixProject(files, '--unsafe')), id);
});
