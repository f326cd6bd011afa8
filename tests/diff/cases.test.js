// The differences that were recorded on the real runtimes, against what `vtc diff` reads from the compiled trees.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { differences, same } from '../support/case-project.js';
import { recordsOf } from '../support/records.js';

/** For each case that shows in compiled output: the kind of difference, and how the source starts at its place. */
const visible = {
  'whitespace-newline-between-elements': ['whitespace', '\n<i>'],
  'whitespace-run-in-text': ['whitespace', 'one'],
  'whitespace-unicode-only-text': ['whitespace', '\u00a0'],
  'whitespace-in-textarea-only': ['whitespace', '\n\n'],
  'pre-crlf': ['whitespace', 'a\r\n'],
  'comment-kept-in-dom': ['comment', '<!--'],
  'comment-only-slot-content': ['comment', '<!--'],
  'entity-in-attribute': ['attribute', 'title='],
  'fragment-anchor-text-nodes': ['fragment', '<li'],
  'stray-end-tag': ['error', '</span>'],
  'implied-end-tag': ['structure', '<li>b'],
  'block-inside-p': ['structure', '<div>b'],
  'unclosed-interpolation': ['error', '{{'],
  'xml-declaration': ['text', '<?xml'],
  'data-script-tag': ['structure', '<script'],
  'bare-template': ['structure', '<template'],
  'template-with-v-show': ['directive', 'v-show'],
  'slot-attribute': ['slot', 'slot='],
  'slot-attribute-on-template': ['slot', 'slot='],
  'slot-attribute-repeated': ['slot', 'slot="top">y'],
  'slot-attribute-under-template-if': ['slot', 'slot='],
  'slot-scope-attribute': ['slot', 'slot-scope='],
  'scope-attribute': ['slot', 'scope='],
  'v-slot-duplicate-name': ['structure', '<template #top>y'],
  'v-slot-default-plus-loose-children': ['structure', '<b>lost'],
  'slot-present-when-content-is-v-if-false': ['slot', '<Kid'],
  'scoped-slot-in-dollar-slots': ['slot', 'v-slot='],
  'filter-in-interpolation': ['filter', '{{'],
  'filter-in-v-bind': ['filter', ':title'],
  'data-named-like-new-global': ['expression', '{{'],
  'handler-statements-without-semicolon': ['error', 'hit()'],
  'handler-without-value': ['error', '@click'],
  'handler-arguments-object': ['expression', '@pick'],
  'handler-async-arrow-now-runs': ['listener', '@click'],
  'native-modifier-on-key-event': ['listener', '@keyup'],
  'native-modifier-on-declared-event': ['listener', '@click'],
  'listener-fires-twice': ['listener', '@click'],
  'listener-catches-native-event': ['listener', '@change'],
  'key-code-modifier': ['listener', '@keyup'],
  'once-with-guard-modifier': ['listener', '@keyup'],
  'capture-or-passive-on-component-event': ['listener', '@pick'],
  'kebab-listener-hears-camel-event': ['listener', '@row-pick'],
  'event-name-ends-like-option': ['listener', '@photo'],
  'v-on-object-order': ['listener', 'v-on='],
  'on-prefixed-prop-becomes-listener': ['listener', ':onPick'],
  'hook-event': ['listener', '@hook'],
  'sync-modifier': ['model', ':size'],
  'sync-modifier-on-object': ['attribute', 'v-bind.sync'],
  'v-model-on-component': ['model', 'v-model'],
  'v-model-modifier-on-component': ['model', 'v-model'],
  'v-model-type-number-casts': ['model', 'v-model'],
  'v-model-on-plain-element': ['model', 'v-model'],
  'v-model-on-slot-variable': ['error', 'n">'],
  'v-model-with-argument': ['model', 'v-model'],
  'v-bind-object-order': ['attribute', 'v-bind='],
  'v-bind-array': ['attribute', 'v-bind='],
  'style-order': ['attribute', 'style="color'],
  'class-order': ['attribute', 'class="b"'],
  'bound-value-sets-attribute': ['property', ':value'],
  'v-html-with-children': ['text', 'wait'],
  'v-if-reads-v-for-alias-member': ['control-flow', '<li'],
  'v-else-after-v-for-with-v-if': ['control-flow', '<li v-else'],
  'key-on-template-v-for-child': ['error', ':key'],
  'same-key-on-branches': ['error', 'key="k">b'],
  'branches-no-longer-share-element': ['key', '<input v-else'],
  'v-once-inside-v-for': ['directive', 'v-once'],
  'v-if-without-expression': ['control-flow', '<b'],
  'is-on-native-element': ['structure', '<li'],
  'component-is-html-tag-shadowed': ['structure', '<component'],
  'component-named-like-new-native-tag': ['structure', '<annotation'],
  'component-named-like-new-built-in': ['structure', '<Suspense'],
  'inline-template': ['slot', 'inline-template'],
  'transition-with-several-v-if': ['error', '<b'],
  'keep-alive-with-several-children': ['error', '<Kid'],
};

/** Their code does differ, in a way that the child component or the probe does not bring out. */
const alikeOnlyWhenRun = ['click-native-on-plain-child', 'enter-native-on-plain-child', 'comment-between-branches'];

const withRecords = (cases, args = []) => {
  const templates = cases.map(({ template }) => template);
  return recordsOf(['diff', ...args], templates).map((record, index) => ({ ...cases[index], ...record }));
};

test('each case that shows in compiled output is reported at its place', () => {
  const cases = withRecords(differences.filter(({ id }) => id in visible));
  assert.equal(cases.length, Object.keys(visible).length);
  for (const { id, template, differences: found } of cases) {
    const [kind, source] = visible[id];
    const match = found.find((each) => each.kind === kind && template.startsWith(source, each.at.start.offset));
    assert.ok(match, `${id}: ${JSON.stringify(found)}`);
    assert.ok(match.start.offset <= match.at.start.offset && match.at.start.offset < match.end.offset, id);
  }
});

test('the cases that behave alike differ only in what the DOM does not show', () => {
  const cases = same.filter(({ id }) => !alikeOnlyWhenRun.includes(id));
  const unseen = ['hoisting', 'fragment', 'comment'].flatMap((kind) => ['--ignore', kind]);
  for (const { id, differences: found } of withRecords(cases, unseen)) assert.deepEqual(found, [], id);
});
