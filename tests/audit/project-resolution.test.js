// How a tag leads to its file. Each project has one button that emits `click` without declaring it, so the place and
// certainty of that finding show what was resolved.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { auditProject } from '../support/audit.js';
import { parentOfKid, vue } from '../support/component-files.js';
import { project } from '../support/run-vtc.js';

const button = (options = '') => vue(`<button @click="$emit('click')"/>`, `export default { ${options} }`);
const use = '<Kid @click="log"/>';
const manifest = (dependencies = { vue: '^2.6.14' }) => JSON.stringify({ dependencies });
const importing = (request) => parentOfKid(use, '', request);
const registering = (lines) => ({ 'package.json': manifest(), 'src/App.vue': vue(use), 'src/main.js': lines });
const nuxt = (tag, configuration = 'components: true') => ({
  'site/nuxt.config.js': `export default { ${configuration} }`,
  'site/pages/index.vue': vue(`<${tag} @click="log"/>`),
});

const resolved = {
  'a relative import with no extension': ['ui/Push/index.vue', { 'App.vue': importing('./ui/Push') }],
  '@/ in an app in a subfolder': [
    'web/src/ui/Push.vue',
    { 'web/package.json': manifest(), 'web/src/views/Home.vue': importing('@/ui/Push.vue') },
  ],
  '~/ with no package.json': ['ui/Push.vue', { 'pages/a/Home.vue': importing('~/ui/Push') }],
  'tsconfig paths, with comments, a byte-order mark and a base file': [
    'lib/kit/Push.vue',
    {
      'tsconfig.json': '\uFEFF// Ours.\r\n{ "extends": "./shared/base", }',
      'shared/base.json': '{ "compilerOptions": { "baseUrl": "..", "paths": { "#kit/*": ["none/*", "lib/kit/*"] } } }',
      'App.vue': importing('#kit/Push'),
    },
  ],
  'a webpack alias': [
    'lib/kit/Push.vue',
    {
      'vue.config.js': `module.exports = { chainWebpack: (c) => c.resolve.alias.set('kit', path.join(__dirname, 'lib', 'kit')) }`,
      'src/App.vue': importing('kit/Push'),
    },
  ],
  'a Vite alias': [
    'lib/Push.vue',
    {
      'package.json': manifest(),
      'vite.config.ts': `export default { resolve: { alias: [{ find: '$kit', replacement: new URL('./lib', import.meta.url) }] } }`,
      'src/App.vue': importing('$kit/Push.vue'),
    },
  ],
  're-exports that form a cycle': [
    'ui/Push.vue',
    {
      'App.vue': vue(use, `import { Push as Kid } from './a'\nexport default { components: { Kid } }`),
      'a.js': `export * from './b'`,
      'b.ts': `export * from './ui'; export * from './a'`,
      'ui/index.js': `export { default as Push } from './Push.vue'`,
    },
  ],
  'an asynchronous component under a kebab-case name': [
    'Push.vue',
    { 'App.vue': vue('<my-kid @click="log"/>', `export default { components: { MyKid: () => import('./Push') } }`) },
  ],
  'a registration in a mixin': [
    'Push.vue',
    {
      'App.vue': vue(use, `import kit from './kit'\nexport default { mixins: [kit] }`),
      'kit.js': `module.exports = { components: { Kid: require('./Push.vue').default } }`,
    },
  ],
  '<script setup>': ['Push.vue', { 'App.vue': vue(use, `import Kid from './Push.vue'`, ' setup') }],
  'Vue.component': ['src/Push.vue', registering(`import P from './Push'\nVue.component('Kid', P)`)],
  'a loop over components and their names': [
    'src/Push.vue',
    registering(`import P from './Push'\nconst all = [P]\nall.forEach((c) => Vue.component(c.name, c))`),
    `name: 'Kid'`,
  ],
  'a loop over an object': [
    'src/Push.vue',
    registering(
      `import Kid from './Push'\nconst all = { Kid }\nfor (const k of Object.keys(all)) Vue.component(k, all[k])`,
    ),
  ],
  'require.context': [
    'src/base/Kid.vue',
    registering(`const r = require.context('./base')\nr.keys().forEach((k) => Vue.component(nameOf(k), r(k)))`),
  ],
  "Nuxt's name from the path": ['site/components/form/Field.vue', nuxt('form-field')],
  "Nuxt's name with a repeated word": ['site/components/base/form/BaseFormField.vue', nuxt('LazyBaseFormField')],
  "Nuxt's name with a prefix": [
    'site/kit/x/Push.vue',
    nuxt('UiPush', `components: [{ path: '~/kit', prefix: 'ui', pathPrefix: false }]`),
  ],
  'a path in another script': ['组件/按钮.vue', { 'App.vue': importing('./组件/按钮') }],
};

const emitFindings = (files) => auditProject(files).filter(({ rule }) => rule === 'undeclared-emit');
const places = (findings) => findings.map(({ file, certainty }) => [file, certainty]);

for (const [way, [path, files, options]] of Object.entries(resolved)) {
  test(`a tag is resolved through ${way}`, () => {
    assert.deepEqual(places(emitFindings({ ...files, [path]: button(options) })), [[path, 'certain']]);
  });
}

test('a component that only has the name of the tag is a possible match, the nearest first', () => {
  const files = { 'a/App.vue': vue(use), 'a/Kid.vue': button(), 'b/Kid.vue': button() };
  assert.deepEqual(places(emitFindings(files)), [['a/Kid.vue', 'possible']]);
});

test("a library's tag is not matched by name, and its uses are one finding", () => {
  const caller = parentOfKid('<p><Kid v-model="a"/><kid v-model="b"/></p>', '', 'some-kit');
  const findings = auditProject({ 'A.vue': caller, 'B.vue': caller, 'Kid.vue': button() });
  const models = findings.filter(({ rule }) => rule === 'component-v-model');
  assert.deepEqual(
    models.map(({ certainty, related }) => [certainty, related.length]),
    [['possible', 3]],
  );
});

test('two applications do not share their global components', () => {
  const files = {
    'one/package.json': manifest(),
    'one/main.js': `import P from './Push'\nVue.component('Kid', P)`,
    'one/Push.vue': button(),
    'two/package.json': manifest(),
    'two/App.vue': vue(use),
  };
  assert.deepEqual(emitFindings(files), []);
});

test('one audited file still sees the application around it', () => {
  const { records } = project({
    ...registering(`import P from './Push'\nVue.component('Kid', P)`),
    'src/Push.vue': button(),
  });
  const reported = records(['audit', 'src/App.vue']).map(({ file, findings }) => [file, findings.length]);
  assert.deepEqual(reported, [
    ['src/App.vue', 0],
    ['src/Push.vue', 1],
  ]);
});

test('a root cause is one finding, with every call site', () => {
  const caller = parentOfKid(`<p>${use}${use}<Kid/></p>`);
  const findings = emitFindings({ 'A.vue': caller, 'B.vue': caller, 'Kid.vue': button() });
  assert.deepEqual(
    findings.map(({ file, related }) => [file, related.length]),
    [['Kid.vue', 4]],
  );
});
