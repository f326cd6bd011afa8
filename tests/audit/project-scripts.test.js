// What is read from each style of script.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject, fixProject } from '../support/audit.js';
import { parentOfKid, vue } from '../support/component-files.js';

const kid = (script, attributes) => vue('<button/>', script, attributes);
const emitsClick = `methods: { push() { this.$emit('click') } }`;
const decorated = (body, head = '@Component') =>
  kid(`${head}\nexport default class Kid extends Vue { ${body} }`, ' lang="ts"');

function verdicts(rule, template, files) {
  const findings = auditProject({ 'App.vue': parentOfKid(template), ...files });
  return findings.filter((finding) => finding.rule === rule).map(({ file, certainty }) => `${certainty} ${file}`);
}

const emitters = {
  defineComponent: ['certain Kid.vue', { 'Kid.vue': kid(`export default defineComponent({ ${emitsClick} })`) }],
  'Vue.extend behind a cast': [
    'certain Kid.vue',
    { 'Kid.vue': kid(`const K = (Vue as V<T>).extend({ ${emitsClick} })\nexport default K`, ' lang="ts"') },
  ],
  'an alias of this and a constant': [
    'certain Kid.vue',
    {
      'Kid.vue': kid(
        `const E = { a: 'click' }\nexport default { created() { const me = this; f(() => me.$emit(E.a)) } }`,
      ),
    },
  ],
  setup: [
    'certain Kid.vue',
    { 'Kid.vue': kid(`export default { setup(_, { emit }) { return { go: () => emit(a ? 'b' : 'click') } } }`) },
  ],
  'a decorator': ['certain Kid.vue', { 'Kid.vue': decorated('@Emit() click() {}') }],
  'mixins that form a cycle': [
    'certain Kid.vue',
    {
      'Kid.vue': kid(`import a from './a'\nexport default { mixins: [a] }`),
      'a.js': `import b from './b'\nexport default { extends: b }`,
      'b.js': `import a from './a'\nexport default { mixins: [a], ${emitsClick} }`,
    },
  ],
  'a mixin factory': [
    'certain Kid.vue',
    {
      'Kid.vue': kid(`import { make } from './m'\nexport default { mixins: [make(1)] }`),
      'm.js': `export const make = () => ({ ${emitsClick} })`,
    },
  ],
  'a script in another file': [
    'certain kid.ts',
    {
      'Kid.vue': '<template><button/></template><script src="./kid.ts"></script>',
      'kid.ts': `export default { ${emitsClick} }`,
    },
  ],
  "a library's mixin": [
    'possible Kid.vue',
    { 'Kid.vue': kid(`import m from 'kit'\nexport default { mixins: [m], ${emitsClick} }`) },
  ],
};

for (const [style, [verdict, files]] of Object.entries(emitters)) {
  test(`an undeclared event is found in ${style}`, () => {
    assert.deepEqual(verdicts('undeclared-emit', '<Kid @click="log"/>', files), [verdict]);
  });
}

const quiet = {
  'an `emits` object': kid(`export default { emits: { click: null }, ${emitsClick} }`),
  'a call signature': kid(
    `const go = defineEmits<{ (e: 'a' | 'click', n: Map<1, Set<2>>): void }>()\ngo('click')`,
    ' setup lang="ts"',
  ),
  'an interface': kid(`interface E {\n  a: []\n  click: [n: 1]\n}\ndefineEmits<E>()('click')`, ' setup lang="ts"'),
  "a class's options": decorated('@Emit() click() {}', `@Component({ emits: ['click'] })`),
};

for (const [style, source] of Object.entries(quiet)) {
  test(`an event is declared by ${style}`, () => {
    for (const rule of ['undeclared-emit', 'listener-falls-through']) {
      assert.deepEqual(verdicts(rule, '<Kid @click="log"/>', { 'Kid.vue': source }), []);
    }
  });
}

test("an event bus is not the component's own emitter", () => {
  const files = { 'Kid.vue': kid(`export default { created() { bus.$emit('click'); this.$root.$emit('click') } }`) };
  assert.deepEqual(verdicts('undeclared-emit', '<Kid @click="log"/>', files), []);
});

test('a script that does not parse makes nothing certain', () => {
  assert.deepEqual(verdicts('component-v-model', '<Kid v-model="a"/>', { 'Kid.vue': kid('export default {') }), [
    'possible Kid.vue',
  ]);
});

test("v-model is spelt out with a class's own prop and event, which it then declares", () => {
  const source = decorated(`@ModelSync('isOn', 'change') on!: boolean`);
  const fixed = fixProject({ 'App.vue': parentOfKid('<Kid v-model="a"/>'), 'Kid.vue': source });
  assert.equal(fixed['App.vue'], parentOfKid('<Kid :is-on="a" @change="a = $event"/>'));
  assert.equal(fixed['Kid.vue'], source.replace('@Component', `@Component({ emits: ['change'] })`));
});

test('a new option follows the quotes, indentation and line ends of the script', () => {
  const source = (option) =>
    `<template>\r\n\t<a @click="$emit('click')"/>\r\n</template>\r\n<script>\r\nexport default {\r\n\tname: "Kid",${option}\r\n};\r\n</script>\r\n`;
  const fixed = fixProject({ 'App.vue': parentOfKid('<Kid @click="log"/>'), 'Kid.vue': source('') });
  assert.equal(fixed['Kid.vue'], source('\r\n\temits: ["click"],'));
});

test('old transition classes are found in nested and indented stylesheets', () => {
  const files = {
    'App.vue': vue('<div><transition name="pop"><p/></transition><transition name="slide"><p/></transition></div>'),
    'styles/a.scss':
      '.pop {\n  .inner { top: 0 }\n  &-enter,\n  &-leave-to { top: 1px }\n}\n/* .slide-leave {} */\n.other-enter {}\n',
    'styles/b.styl': '.slide\n  &-enter > b\n    top 0\n',
  };
  const fixed = fixProject(files);
  assert.equal(fixed['styles/a.scss'], files['styles/a.scss'].replace('&-enter,', '&-enter,\n  &-enter-from,'));
  assert.equal(fixed['styles/b.styl'], files['styles/b.styl'].replace('> b', '> b, &-enter-from > b'));
});
