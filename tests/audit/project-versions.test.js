// Which Vue a project is on, and what is said of a configuration that cannot be read.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { findingsOf } from '../support/audit.js';
import { parentOfKid, vue } from '../support/component-files.js';
import { project } from '../support/run-vtc.js';

const json = JSON.stringify;
const asking = (range, more = {}) => ({ 'package.json': json({ dependencies: { vue: range }, ...more }) });
const installed = (version, folder = '.') => ({ [`${folder}/node_modules/vue/package.json`]: json({ version }) });
const member = (range) => ({ 'apps/web/package.json': json({ name: 'web', dependencies: { vue: range } }) });
const catalogs = `packages: [apps/*]\ncatalog:\n  vue: ^3.5.0 # Ours.\ncatalogs:\n  old: { 'vue': "~2.7.16" }\n`;
const old = vue('<ul><template v-for="a in 3"><li :key="a">x</li></template></ul>');

const versions = {
  2: {
    'no package.json': {},
    'no vue entry': { 'package.json': '{}' },
    ...Object.fromEntries(
      ['<3', '< 3.0.0', '>=2.6 <3', '2.5 - 2.7', '^1 || ^2', '2.x', 'npm:vue@2', 'git+ssh://host/vue#semver:^2'].map(
        (range) => [range, asking(range)],
      ),
    ),
    'a named catalog': { ...member('catalog:old'), 'pnpm-workspace.yaml': catalogs },
    'a peer range and a development version': {
      'package.json': json({ peerDependencies: { vue: '^2.6 || ^3' }, devDependencies: { vue: '^2.7.0' } }),
    },
    'the installed version': { ...asking('^2.6 || ^3'), ...installed('2.7.16') },
    'the nearest installed version': { ...member('*'), ...installed('3.5.0'), ...installed('2.6.14', 'apps/web') },
    'package-lock.json 1': {
      ...asking('latest'),
      'package-lock.json': json({ dependencies: { vue: { version: '2.6.1' } } }),
    },
    "a member's place in package-lock.json": {
      ...member('*'),
      'package-lock.json': json({
        packages: { 'node_modules/vue': { version: '3.5.0' }, 'apps/web/node_modules/vue': { version: '2.7.16' } },
      }),
    },
    'yarn.lock 1 with CRLF': {
      ...asking('latest'),
      'yarn.lock': 'vue@^3.0.0:\r\n  version "3.5.0"\r\n\r\nvue@^2.5.0, vue@latest:\r\n  version "2.6.14"\r\n',
    },
    'pnpm-lock.yaml 5': { ...asking('latest'), 'pnpm-lock.yaml': 'dependencies:\n  vue: 2.7.16\n' },
    'Nuxt 2 beside an open range': { 'package.json': json({ dependencies: { vue: '*', nuxt: '^2.15.0' } }) },
  },
  3: {
    ...Object.fromEntries(
      ['>=3', '>2', '^3.0.0-0', 'npm:@vue/compat@^3.4', 'workspace:^3.5.0'].map((range) => [range, asking(range)]),
    ),
    'a range, whatever is still installed': { ...asking('^3.5.0'), ...installed('2.7.16') },
    'the default catalog, with a byte-order mark and CRLF': {
      ...member('catalog:'),
      'pnpm-workspace.yaml': `\uFEFF${catalogs.replaceAll('\n', '\r\n')}`,
    },
    "Bun's catalog": { ...member('catalog:'), 'package.json': json({ workspaces: { catalog: { vue: '^3.5.0' } } }) },
    "Yarn's catalog": { ...asking('catalog:', { workspaces: [] }), '.yarnrc.yml': 'catalog:\n  vue: ^3.5.0\n' },
    'a package of the workspace': {
      ...asking('workspace:*', { workspaces: ['forks/*'] }),
      'forks/core/package.json': json({ name: 'vue', version: '3.6.0-beta.1' }),
    },
    'a git URL that is installed': { ...asking('github:vuejs/core#main'), ...installed('3.5.0') },
    'node_modules above': { ...member('next'), ...installed('3.5.0') },
    'yarn.lock of Yarn 4': { ...asking('latest'), 'yarn.lock': '"vue@npm:latest":\n  version: 3.5.13\n' },
    'pnpm-lock.yaml 9': {
      ...member('latest'),
      'pnpm-lock.yaml':
        'importers:\n  apps/web:\n    dependencies:\n      vue:\n        specifier: latest\n' +
        '        version: 3.5.13(typescript@5.6.2)\npackages:\n  vue@2.7.16: {}\n',
    },
    'bun.lock': { ...asking('latest'), 'bun.lock': '{ "packages": { "vue": ["vue@3.5.13", "", {}], }, }' },
    'Nuxt 3 beside an open range': { 'package.json': json({ dependencies: { vue: 'latest', nuxt: '^3.13.0' } }) },
    'Quasar 2': { 'package.json': json({ dependencies: { quasar: '^2.16.0' } }) },
  },
  unknown: {
    ...Object.fromEntries(
      ['latest', 'next', '*', '', '>=2.6', '^2.6 || ^3', 'catalog:', 'catalog:vue27', 'workspace:*', 'npm:vue@next']
        .concat('github:vuejs/core', 'git+https://example.com/2/vue.git#2a1f', 'file:../vue2')
        .map((range) => [`"${range}"`, asking(range)]),
    ),
    'a catalog that lacks it': { ...member('catalog:other'), 'pnpm-workspace.yaml': catalogs },
    'a package.json that is cut short': { 'package.json': '{ "dependencies": { "vue": "^3.5.0"' },
  },
};

for (const [version, projects] of Object.entries(versions)) {
  for (const [way, files] of Object.entries(projects)) {
    test(`the version of Vue is ${version} by ${way}`, () => {
      const { folder, run } = project({ ...files, 'apps/web/A.vue': old });
      const fixes = (...flags) => {
        const { stdout } = run(['fix', '--write', ...flags, '.']);
        return { stdout, isChanged: readFileSync(join(folder, 'apps/web/A.vue'), 'utf8') !== old };
      };
      const { stdout, isChanged } = fixes();
      assert.equal(isChanged, version === '2');
      assert.equal(stdout.includes('already on Vue 3'), version === '3');
      assert.equal(stdout.includes('version of Vue is unknown'), version === 'unknown');
      if (!isChanged) assert.ok(fixes('--force').isChanged);
    });
  }
}

test('the audit points at a range that leaves the version open', () => {
  const { records } = project({ 'package.json': '{\n  "dependencies": { "vue": "latest" }\n}', 'A.vue': old });
  const record = records(['audit', '.']).find(({ file }) => file.endsWith('package.json'));
  assert.match(record.reason, /version of Vue is unknown: "vue": "latest"/);
  assert.match(json(record), /"line":2,"column":28/);
});

const latin1 = (text) => Buffer.from(text, 'latin1');
const unreadable = [
  ['package.json', '{\n"dependencies": { "vue": "2", }\n}', /not valid JSON/, 2],
  ['package.json', latin1('{ "author": "Zoë" }'), /not valid UTF-8/],
  ['src/ui/package.json', '{\n\n"main" "x.js" }', /not valid JSON/, 3],
  ['tsconfig.json', '{\n  "compilerOptions": {\n  "paths": { "a": [] } "baseUrl": "." } }', /not valid JSON/, 3],
  ['tsconfig.json', '{\n"extends": "./gone.json" }', /extends \.\/gone\.json, which is missing/, 2],
  ['jsconfig.json', Buffer.from('\uFEFF{}', 'utf16le'), /UTF-16/],
  ['shared/base.json', '\n[]', /expected a JSON object/, 2, { 'tsconfig.json': '{ "extends": "./shared/base" }' }],
  ['vue.config.js', 'module.exports = {\n  a: 1\n  b: 2 }', /syntax error/, 3],
  ['vite.config.ts', latin1('// é\nexport default {}'), /not valid UTF-8/],
  ['pnpm-workspace.yaml', 'packages:\n  - a\n b: [', /not valid YAML/, 3],
  ['.babelrc', '{\n plugins: [ }', /syntax error/, 2],
];

const usingKid = {
  ...asking('^2.7.0'),
  'src/A.vue': parentOfKid('<Kid v-model="a"/>'),
  'src/Kid.vue': vue('<i/>', `export default { props: ['value'] }`),
};
const certainties = (records) => findingsOf(records).map(({ certainty }) => certainty);

for (const [name, content, cause, line, more] of unreadable) {
  test(`an unreadable ${name} is named with ${cause}, and lowers certainty`, () => {
    const records = project({ ...usingKid, ...more, [name]: content }).records(['audit', '.']);
    const record = records.find(({ file }) => join(file) === name);
    assert.match(record.reason, cause);
    if (line) assert.match(json(record), new RegExp(`"line":${line},`));
    assert.deepEqual(certainties(records), ['possible']);
  });
}

test('what the tools themselves accept is read without complaint', () => {
  const records = project({
    ...usingKid,
    'tsconfig.json': '{ "extends": ["@vue/tsconfig", "./.nuxt/tsconfig.json", "./tsconfig.json"], /* Ours. */ }',
    'jsconfig.json': '// Nothing yet.\n',
    'vue.config.js': `#!/usr/bin/env node\nconst package = require('./package.json')\nconst a = b, b = a\nexports.alias = { a }`,
    '.babelrc': `{ presets: ['env'] }`,
    'pnpm-workspace.yaml': '',
  }).records(['audit', '.']);
  assert.deepEqual(
    records.filter(({ reason }) => reason),
    [],
  );
  assert.deepEqual(certainties(records), ['certain']);
});
