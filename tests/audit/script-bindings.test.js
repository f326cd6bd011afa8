// A script rule knows `this`, `Vue` and a definition by what they are bound to, in any file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject } from '../support/audit.js';

const use = 'this.$children';
const vue = (script, lang = 'js') => `<template><p /></template>\n<script lang="${lang}">\n${script}\n</script>\n`;
const inComponent = (script, lang) => ({ 'A.vue': vue(script, lang) });

const cases = {
  'a hook': ['certain A.vue', inComponent(`export default { mounted() { ${use} } }`)],
  'an alias in a callback': [
    'certain A.vue',
    inComponent('export default { created() { const vm = this; later(function () { vm.$children }) } }'),
  ],
  'an alias that a parameter hides': [
    '',
    inComponent('export default { created() { const vm = this; rows.map((vm) => vm.$children) } }'),
  ],
  'a debounced method': [
    'certain A.vue',
    inComponent(`export default { methods: { save: debounce(function () { ${use} }, 9) } }`),
  ],
  'a method that is defined outside': [
    'certain A.vue',
    inComponent(`function save() { ${use} }\nexport default { methods: { save } }`),
  ],
  'the parameter of a computed value': [
    'certain A.vue',
    inComponent('export default { computed: { rows: (vm) => vm.$children } }'),
  ],
  "a method of another object's": ['', inComponent(`export default { created() { use({ walk() { ${use} } }) } }`)],
  'a class that is no component': ['', { 'tree.js': `export class Tree extends Node { walk() { ${use} } }` }],
  'a class component': [
    'certain A.vue',
    inComponent(
      `import { Component, Vue } from 'vue-property-decorator'\n@Component export default class A extends Vue { rows = ${use} }`,
      'ts',
    ),
  ],
  'a mixin that a component uses': [
    'certain m.js',
    {
      ...inComponent(`import m from './m'\nexport default { mixins: [m] }`),
      'm.js': `export default { mounted() { ${use} } }`,
    },
  ],
  'the same object, which nothing uses': ['', { 'm.js': `export default { mounted() { ${use} } }` }],
  'an object with the shape of options': [
    'possible m.js',
    { 'm.js': `export default { data() {}, mounted() { ${use} } }` },
  ],
  'a script behind src': [
    'certain a.ts',
    {
      'A.vue': '<template><p /></template><script src="./a.ts"></script>',
      'a.ts': `export default { mounted() { ${use} } }`,
    },
  ],
  'Vue under another name, in CommonJS': [
    'certain a.js',
    { 'a.js': `const V = require('vue').default\nmodule.exports = V.extend({ mounted() { ${use} } })` },
  ],
  'something else that is called Vue': ['', { 'a.js': `const Vue = makeKit()\nVue.extend({ mounted() { ${use} } })` }],
  'a plugin': ['certain a.js', { 'a.js': `export function install(V) { V.mixin({ mounted() { ${use} } }) }` }],
};

for (const [name, [expected, files]] of Object.entries(cases)) {
  test(`${name}: ${expected || 'no finding'}`, () => {
    const findings = auditProject(files).filter(({ rule }) => rule === 'removed-script-api');
    assert.equal(findings.map(({ certainty, file }) => `${certainty} ${file}`).join(), expected);
  });
}
