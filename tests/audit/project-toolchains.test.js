// Imports and tags as each toolchain resolves them. Every candidate file takes `value`, so the place of the one
// certain finding about `v-model` shows which of them was chosen.
import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findingsOf, fixProject } from '../support/audit.js';
import { parentOfKid, vue } from '../support/component-files.js';
import { observe } from '../support/observe.js';
import { project } from '../support/run-vtc.js';

const json = JSON.stringify;
const field = vue('<i/>', `export default { props: ['value'] }`);
const fields = (...paths) => Object.fromEntries(paths.map((path) => [path, field]));
const manifest = (dependencies = {}, more = {}) => json({ dependencies: { vue: '^2.7.0', ...dependencies }, ...more });
const importing = (request) => parentOfKid('<Kid v-model="a"/>', '', request);
const options = (compilerOptions, more = {}) => json({ compilerOptions, ...more });

const chosen = (place, path = '.') =>
  findingsOf(place.records(['audit', path]))
    .filter(({ rule, certainty }) => rule === 'component-v-model' && certainty === 'certain')
    .map(({ file }) => file);

// Each request must lead to lib/kit/F.vue.
const aliases = {
  'an exact entry of paths before a wildcard': [
    'k/F',
    { 'tsconfig.json': options({ paths: { 'k/*': ['./other/*'], 'k/F': ['./lib/kit/F.vue'] } }) },
  ],
  'a wildcard in the middle': [
    'k/kit/field',
    { 'jsconfig.json': options({ paths: { 'k/*/field': ['./lib/*/F.vue'] } }) },
  ],
  'a wildcard with no slash before it': ['~kit/F', { 'jsconfig.json': options({ paths: { '~*': ['./lib/*'] } }) }],
  'baseUrl alone': ['kit/F', { 'jsconfig.json': options({ baseUrl: 'lib' }) }],
  'an inherited baseUrl under own paths': [
    'k/F',
    {
      'tsconfig.json': options({ paths: { 'k/*': ['kit/*'] } }, { extends: './c/base' }),
      'c/base.json': options({ baseUrl: '../lib' }),
    },
  ],
  'own paths in place of inherited ones': [
    'k/x/F',
    {
      'tsconfig.json': options({ paths: { 'k/*/F': ['./lib/kit/F'] } }, { extends: './tsconfig.base.json' }),
      'tsconfig.base.json': options({ paths: { 'k/x/*': ['./other/*'] } }),
    },
  ],
  'the last of several bases': [
    'k/F',
    {
      'tsconfig.json': json({ extends: ['./a.json', './b.json'] }),
      'a.json': options({ paths: { 'k/*': ['./other/*'] } }),
      'b.json': options({ paths: { 'k/*': ['./lib/kit/*'] } }),
    },
  ],
  'a base in a package, with configDir': [
    'k/F',
    {
      'tsconfig.json': json({ extends: '@shop/ts' }),
      'node_modules/@shop/ts/tsconfig.json': options({ paths: { 'k/*': ['${configDir}/lib/kit/*'] } }),
    },
  ],
  'a reference': [
    'k/F',
    {
      'tsconfig.json': json({ references: [{ path: './c/app.json' }] }),
      'c/app.json': options({ paths: { 'k/*': ['../lib/kit/*'] } }),
    },
  ],
  'the nearest tsconfig.json': [
    'k/F',
    {
      'tsconfig.json': options({ paths: { 'k/*': ['./other/*'] } }),
      'src/tsconfig.json': options({ paths: { 'k/*': ['../lib/kit/*'] } }),
    },
  ],
  'a helper function': [
    'k/F',
    {
      'build/webpack.base.conf.js': `function at(dir) { return path.join(__dirname, '..', dir) }\nmodule.exports = { resolve: { alias: { k: at('lib/kit') } } }`,
    },
  ],
  'a helper with a rest parameter and a template': [
    'k/F',
    {
      'rspack.config.mjs':
        "const at = (...parts) => resolve(import.meta.dirname, ...parts), name = 'kit'\nexport default { resolve: { alias: { k: `${at('lib')}/${name}` } } }",
    },
  ],
  'a table in another module': [
    'k/F',
    {
      'vue.config.js': `const { table } = require('./c/paths')\nmodule.exports = { configureWebpack: { resolve: { alias: { ...table } } } }`,
      'c/paths.js': `exports.table = { k: __dirname + '/../lib/kit' }`,
    },
  ],
  'a chain of set': [
    'k/F',
    {
      'vue.config.js': `const KIT = 'k'\nexports.chainWebpack = (c) => { c.plugins.set('k', './other'); c.resolve.alias.set('x', 'y').set(KIT, resolve('lib/kit')) }`,
    },
  ],
  'an assignment': [
    'k/F',
    { 'gridsome.config.js': `exports.configureWebpack = (c) => { c.resolve.alias['k'] = path.resolve('lib', 'kit') }` },
  ],
  'Object.assign': [
    'k/F',
    {
      'quasar.conf.js': `module.exports = () => ({ build: { extendWebpack(c) { Object.assign(c.resolve.alias, { k: path.resolve(__dirname, './lib/kit') }) } } })`,
    },
  ],
  "a redefinition of Vue CLI's @": [
    '@/F',
    {
      'vue.config.js': `exports.chainWebpack = (c) => c.resolve.alias.set('@', resolve('lib/kit'))`,
      ...fields('src/F.vue'),
    },
  ],
  'an exact webpack alias': [
    'k',
    { 'webpack.config.js': `module.exports = { resolve: { alias: { k$: path.resolve('lib/kit/F.vue') } } }` },
  ],
  'resolve.modules': [
    'F',
    { 'webpack.config.js': `module.exports = { resolve: { modules: ['node_modules', path.resolve('lib/kit')] } }` },
  ],
  'Laravel Mix': ['k/F', { 'webpack.mix.js': `mix.alias({ k: 'lib/kit' }).js('a', 'b')` }],
  'a regular expression in Vite': [
    '#F.vue',
    {
      'vite.config.js': `export default defineConfig({ resolve: { alias: [{ find: /^#(.*)/, replacement: '/lib/kit/$1' }] } })`,
    },
  ],
  'a URL in Vite': [
    'k/F.vue',
    {
      'vite.config.mts': `export default { resolve: { alias: { k: fileURLToPath(new URL('./lib/kit', import.meta.url)) } } }`,
    },
  ],
  Rollup: [
    'k/F',
    {
      'rollup.config.js': `export default { plugins: [alias({ entries: [{ find: 'k', replacement: path.resolve('lib/kit') }] })] }`,
    },
  ],
  "Babel's alias": [
    'k/F',
    { '.babelrc': json({ plugins: [['module-resolver', { alias: { '^k/(.+)': './lib/kit/\\1' } }]] }) },
  ],
  "Babel's root": [
    'F',
    { 'babel.config.js': `module.exports = { plugins: [['module-resolver', { root: ['./lib/kit'] }]] }` },
  ],
  'imports in package.json': [
    '#k/F',
    { 'package.json': manifest({}, { imports: { '#k/*': { node: './other/*.vue', default: './lib/kit/*.vue' } } }) },
  ],
  'alias in package.json': ['k/F', { 'package.json': manifest({}, { alias: { k: './lib/kit' } }) }],
  "Nuxt's alias to an alias": ['k/F', { 'nuxt.config.js': `export default { srcDir: 'lib/', alias: { k: '~/kit' } }` }],
  "a folder's main": ['../lib', { 'lib/package.json': json({ main: 'other.js', module: 'kit/F.vue' }) }],
  'a file: dependency and its exports': [
    'kit/field',
    {
      'package.json': manifest({ kit: 'file:./lib' }),
      'lib/package.json': json({ exports: { './field': { import: './kit/F.vue' } } }),
    },
  ],
  ...Object.fromEntries(
    ['js', 'ts', 'jsx', 'tsx', 'mjs', 'mts'].map((type) => [
      `index.${type}`,
      ['../lib', { [`lib/index.${type}`]: `export { default } from './kit/F'` }],
    ]),
  ),
  'a file before a folder of its name': [
    '../lib/kit',
    { 'lib/kit.tsx': `export { default } from './kit/F'`, ...fields('lib/kit/index.vue') },
  ],
  "the bundler's order of extensions": [
    '../lib/kit/F',
    { 'webpack.config.js': `module.exports = { resolve: { extensions: ['.vue', '.js'] } }`, 'lib/kit/F.js': '' },
  ],
};

for (const [way, [request, files]] of Object.entries(aliases)) {
  test(`an import is followed through ${way}`, () => {
    const all = { 'package.json': manifest(), 'src/A.vue': importing(request), ...files };
    assert.deepEqual(chosen(project({ ...all, ...fields('lib/kit/F.vue', 'other/F.vue') })), ['lib/kit/F.vue']);
  });
}

test("Quasar's own aliases start in src", () => {
  const files = {
    'package.json': json({ devDependencies: { '@quasar/app': '^2.0.0' } }),
    'src/pages/A.vue': importing('app/F'),
  };
  assert.deepEqual(chosen(project({ ...files, ...fields('F.vue', 'src/app/F.vue') })), ['F.vue']);
});

// The version of Nuxt, its configuration, a tag, the file that it stands for, and other files.
const autoImports = [
  ['^2.15.0', '', 'base-f', null, 'components/BaseF.vue'],
  ['^2.15.0', 'bootstrapVue: { components: ["x"] }', 'base-f', null, 'components/BaseF.vue'],
  ['^2.15.0', 'components: true', 'base-f', null, 'admin/components/BaseF.vue'],
  ['^2.15.0', 'components: true', 'f', null, 'components/base/F.vue'],
  ['^2.15.0', 'components: true', 'FormField', 'components/form/inputs/FormField.vue'],
  ['^2.15.0', 'components: true', 'lazy-top-bar', 'components/global/TopBar.vue'],
  [
    '^2.15.0',
    'components: true, srcDir: "app/"',
    'top-bar',
    'app/components/top/bar/index.vue',
    'components/TopBar.vue',
  ],
  ['^2.15.0', 'components: ["~/ui"]', 'top-bar', null, 'components/TopBar.vue'],
  ['^2.15.0', 'components: { dirs: [{ path: "~/a", level: 1 }, "~/b"] }', 'top-bar', 'b/TopBar.vue', 'a/TopBar.vue'],
  [
    '^2.15.0',
    'components: [{ path: "~/a", ignore: ["**/Top*.{js,vue}"] }, "~/b"]',
    'top-bar',
    'b/TopBar.vue',
    'a/TopBar.vue',
  ],
  ['^2.15.0', 'components: ["~/ui", { path: "~/ui/x", prefix: "my" }]', 'x-bar', null, 'ui/x/Bar.vue'],
  ['2.14.12', 'components: true', 'top-bar', 'components/base/TopBar.vue'],
  ['^3.13.0', '', 'FormInputsFormField', 'components/form/inputs/FormField.vue'],
  ['^3.13.0', '', 'top-bar', 'components/TopBar.client.vue'],
  ['^3.13.0', 'components: false', 'top-bar', null, 'components/TopBar.vue'],
  ['^4.0.0', '', 'top-bar', 'app/components/TopBar.vue', 'components/TopBar.vue'],
];

for (const [nuxt, settings, tag, file, ...others] of autoImports) {
  test(`Nuxt ${nuxt} with { ${settings} } takes <${tag}> from ${file ?? 'nowhere'}`, () => {
    const wanted = file ? [file] : [];
    const place = project({
      'package.json': json({ dependencies: { nuxt } }),
      'nuxt.config.js': `const config = { ${settings} }\nexport default defineNuxtConfig(config)`,
      'pages/index.vue': vue(`<${tag} v-model="a"/>`),
      ...fields(...wanted, ...others),
    });
    assert.deepEqual(chosen(place), wanted);
  });
}

// The names under which the component itself, its mixin and the application each register a different file.
const registrations = [
  ['MyField', { own: 'my-field', global: 'MyField' }],
  ['myField', { own: 'my-field', mixin: 'MyField' }],
  ['my-field', { own: 'MyField', global: 'my-field' }],
  ['my-field', { mixin: 'MyField', global: 'my-field' }],
  ['my-field', { mixin: 'myField', global: 'myField' }],
  ['my-field', { own: 'MyField', mixin: 'my-field' }],
  ['MyField', { own: 'myField' }],
];

for (const [tag, names] of registrations) {
  test(`<${tag}> among ${json(names)} is the component that Vue 2 renders`, async () => {
    const entry = (place) => (names[place] ? `'${names[place]}': require('./${place}.vue').default` : '');
    const files = {
      'App.vue': vue(
        `<${tag} v-model="a"/>`,
        `import shared from './shared'\nexport default { mixins: [shared], data: () => ({ a: 1 }), components: { ${entry('own')} } }`,
      ),
      'shared.js': `export default { components: { ${entry('mixin')} } }`,
      'main.js': names.global ? `import Vue from 'vue'\nVue.component(${entry('global').replace(':', ',')})` : '',
    };
    for (const place of Object.keys(names)) files[`${place}.vue`] = field.replace('<i/>', `<i>${place}</i>`);
    const probe = `const shown = root.textContent; vm.$options._base.options.components = {}; return shown`;
    const shown = JSON.parse(await observe(files, 2, { probe }));
    assert.deepEqual(chosen(project(files)), shown ? [`${shown}.vue`] : []);
  });
}

const library = (entry) => ({
  'packages/ui/package.json': manifest({}, { name: '@shop/ui', version: '1.2.0', ...entry }),
  'packages/ui/src/index.js': `export { default } from './F.vue'`,
  'packages/ui/src/F.vue': field,
});
const shop = (range, request = '@shop/ui') => ({
  'apps/web/package.json': manifest({ '@shop/ui': range }),
  'apps/web/A.vue': importing(request),
});
const npmWorkspace = { 'package.json': json({ workspaces: ['apps/*', 'packages/**'] }) };

const workspaces = {
  npm: { ...npmWorkspace, ...library({ main: 'src/index.js' }), ...shop('^1.0.0') },
  pnpm: { 'pnpm-workspace.yaml': `packages:\n  - '*/*'`, ...library({}), ...shop('workspace:*', '@shop/ui/src/F') },
  Lerna: { 'lerna.json': '{}', ...library({ main: 'dist/ui.umd.js' }), ...shop('*') },
  exports: { ...npmWorkspace, ...library({ exports: { './*': './src/*.vue' } }), ...shop('*', '@shop/ui/F') },
};

for (const [way, files] of Object.entries(workspaces)) {
  test(`a package of the workspace is found through ${way}`, () => {
    assert.deepEqual(chosen(project(files), 'apps/web'), ['packages/ui/src/F.vue']);
  });
}

test('a package of the workspace is not the one that a range of another version installs', () => {
  assert.deepEqual(chosen(project({ ...workspaces.npm, ...shop('^0.9.0') })), []);
});

test('a link in node_modules or among the sources leads to the file under its own name', () => {
  for (const [link, request] of [
    ['node_modules/@shop/ui', '@shop/ui'],
    ['linked/ui', './linked/ui/src'],
  ]) {
    const place = project({ ...library({ main: 'src' }), ...shop('^1.0.0', request) });
    mkdirSync(join(place.folder, 'apps/web', link, '..'), { recursive: true });
    symlinkSync(join(place.folder, 'packages/ui'), join(place.folder, 'apps/web', link));
    assert.deepEqual(chosen(place), ['packages/ui/src/F.vue']);
  }
});

test('a package that depends on the audited one is a caller, which makes a fix of its contract unsafe', () => {
  const files = {
    ...workspaces.npm,
    'packages/ui/src/F.vue': vue(`<button @click="$emit('click')"/>`, 'export default {}'),
    'packages/ui/src/Demo.vue': parentOfKid('<Kid @click="log"/>', '', './F.vue'),
  };
  const isSafe = (all) =>
    findingsOf(project(all).records(['audit', 'packages/ui'])).find(({ rule }) => rule === 'undeclared-emit').fix.safe;
  assert.equal(isSafe({ ...files, 'apps/web/A.vue': vue('<p/>') }), true);
  assert.equal(isSafe(files), false);
});

const classChild = (declarations, member) => ({
  'A.vue': importing('./Kid.vue'),
  'events.ts': `export const PICK = 'pick'\nexport enum Events { Other = 'other', Pick = 'pick', }`,
  'Kid.vue': vue(
    '<i/>',
    `${declarations}\n@Component\nexport default class Kid extends Vue { ${member} }`,
    ' lang="ts"',
  ),
});

for (const [declarations, member] of [
  [`import { PICK } from './events'`, '@Model(PICK) chosen!: string'],
  [`import { Events } from './events'`, '@Model(Events.Pick) chosen!: string'],
  [`const NAMES = { prop: 'chosen', event: 'pick' } as const`, '@ModelSync(NAMES.prop, NAMES.event) own!: string'],
]) {
  test(`${member} takes its names from constants`, () => {
    assert.match(fixProject(classChild(declarations, member))['A.vue'], /<Kid :chosen="a" @pick="a = \$event"/);
  });
}

test('a model whose event is out of sight is not spelled out', () => {
  const files = classChild(`import { PICK } from 'elsewhere'`, '@Model(PICK) chosen!: string');
  assert.equal(fixProject(files, '--unsafe')['A.vue'], files['A.vue']);
});
