import assert from 'node:assert/strict';
import { test } from 'node:test';
import pluginVue from 'eslint-plugin-vue';
import { assertSwitch, switched, vite, vueCli } from '../support/settings.js';

const linted = { ...vueCli, eslint: '^6.7.2', 'eslint-plugin-vue': '^6.2.2', 'babel-eslint': '^10.1.0' };
const babel = { 'babel.config.js': "module.exports = { presets: ['@vue/app'] }\n" };

test("Babel loses Vue 2's JSX and the plugins that rewrite a library's imports", () => {
  assertSwitch(
    {
      ...vueCli,
      '@vue/babel-preset-jsx': '^1.2.4',
      'babel-plugin-component': '^1.1.1',
      'babel-plugin-import': '^1.13.0',
      'ant-design-vue': '^1.7.8',
    },
    {
      'babel.config.js': `
        -const plugins = [['component', { libraryName: 'element-ui' }], ['import', { libraryName: 'lodash' }, 'lodash']]
        -plugins.push(['import', { libraryName: 'ant-design-vue', style: true }])
        -module.exports = { presets: [['@vue/app', { polyfills: ['es6.promise'] }], '@vue/jsx'], plugins }
        +const plugins = [['import', { libraryName: 'lodash' }, 'lodash']]
        +module.exports = { presets: [['@vue/app', { polyfills: ['es.promise'] }]], plugins }
      `,
    },
    { adds: ['babel-plugin-import'], drops: ['babel-plugin-component', '@vue/babel-preset-jsx'] },
  );
});

test('without Vue CLI, Babel gets the plugin for JSX', () => {
  const { manifest } = switched(
    { ...vite, '@vue/babel-preset-jsx': '^1.2.4' },
    {},
    { babel: { presets: ['@babel/env', '@vue/babel-preset-jsx'] } },
  );
  assert.deepEqual(manifest.babel, { presets: ['@babel/env'], plugins: ['@vue/babel-plugin-jsx'] });
});

test('ESLint in JSON with comments', () => {
  assertSwitch(
    linted,
    {
      '.eslintrc.json': `
         {
           // The team's rules.
        -  "extends": ["plugin:vue/recommended", "plugin:vue/base"],
        -  "parserOptions": { "parser": "babel-eslint" },
        +  "extends": ["plugin:vue/vue3-recommended", "plugin:vue/base"],
        +  "parserOptions": { "parser": "@babel/eslint-parser" },
           "rules": {
        -    "vue/max-attributes-per-line": [2, { "multiline": { "max": 1, "allowFirstLine": false } }],
        -    "vue/name-property-casing": 2
        +    "vue/max-attributes-per-line": [2, { "multiline": { "max": 1 } }],
        +    "vue/component-definition-name-casing": 2,
        +    "vue/multi-word-component-names": "off"
           }
         }
      `,
    },
    { sources: babel, adds: ['@babel/eslint-parser'], drops: ['babel-eslint'] },
  );
});

test('ESLint in YAML, where only strings are edited', () => {
  assertSwitch(
    linted,
    {
      '.eslintrc.yml': `
         # Once it was plugin:vue/essential and babel-eslint alone.
        -extends: ['plugin:vue/essential']
        +extends: ['plugin:vue/vue3-essential']
         parserOptions:
        -  parser: babel-eslint
        +  parser: "@babel/eslint-parser"
         rules:
           vue/experimental-script-setup-vars: off
      `,
    },
    { sources: babel, tasks: ['eslint-rule'] },
  );
});

test("a flat configuration gets the plugin's presets for Vue 3", () => {
  const code = (names) => `export default [${names.map((name) => `...vue.configs['${name}']`).join(', ')}]\n`;
  const old = Object.keys(pluginVue.configs).filter((name) => name.startsWith('flat/vue2-'));
  const successors = old.map((name) => name.replace('vue2-', ''));
  assert.ok(old.length >= 3 && successors.every((name) => name in pluginVue.configs));
  const { files } = switched({ ...vite, 'eslint-plugin-vue': '^10.0.0' }, { 'eslint.config.mjs': code(old) });
  assert.equal(files['eslint.config.mjs'], code(successors));
});

test('Jest', () => {
  const jest = { transform: { '\\.vue$': '<rootDir>/node_modules/vue-jest' }, globals: { 'vue-jest': {} } };
  const transform = { '\\.vue$': '@vue/vue3-jest' };
  const onCli = switched({ ...vueCli, '@vue/cli-plugin-unit-jest': '~4.5.0' }, {}, { jest });
  assert.deepEqual(onCli.manifest.jest, { ...jest, transform, testEnvironment: 'jsdom' });
  const alone = switched({ ...vite, jest: '^29.0.0' }, {}, { jest: { transform: { '\\.vue$': '@vue/vue2-jest' } } });
  assert.deepEqual(alone.manifest.jest, {
    transform,
    testEnvironmentOptions: { customExportConditions: ['node', 'node-addons'] },
  });
});

test('TypeScript', () => {
  assertSwitch(
    { ...vite, typescript: '^5.0.0' },
    {
      'tsconfig.json': `
         {
           "compilerOptions": {
        -    "types": ["node", "element-ui/types"], // Ours.
        +    "types": ["node"], // Ours.
        +    "skipLibCheck": true,
           },
        -  "vueCompilerOptions": { "target": 2.7 },
         }
      `,
      'src/shims-vue.d.ts': `
         declare module "*.vue" {
        -    import Vue from "vue";
        -    export default Vue;
        +    import type { DefineComponent } from "vue";
        +    const component: DefineComponent<object, object, any>;
        +    export default component;
         }
      `,
      'src/shims-tsx.d.ts': `
        -import Vue, { VNode } from 'vue'
        -
        -declare global {
        -  namespace JSX {
        -    interface Element extends VNode {}
        -    interface ElementClass extends Vue {}
        -  }
        -}
        +import 'vue/jsx'
      `,
      'src/types/plugins.d.ts': `
         import { Shop } from '../shop'
        -declare module 'vue/types/vue' {
        -  interface Vue {
        +declare module 'vue' {
        +  interface ComponentCustomProperties {
             $shop: Shop
           }
         }
      `,
      'types/statics.d.ts': `
         export {}
         declare module 'vue/types/vue' {
           interface VueConstructor { version: string }
         }
      `,
    },
    { tasks: ['vue-augmentation'] },
  );
});
