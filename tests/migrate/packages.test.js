import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { pinnedPackages } from '../../tools/apps/libraries.js';
import { project } from '../support/run-vtc.js';
import { switched, vueCli } from '../support/settings.js';
import { manifest } from './applications.js';

const catalogue = Object.entries(
  runInNewContext(`(${readFileSync(new URL('../../migration/catalogue/packages.json5', import.meta.url), 'utf8')})`),
).flatMap(([names, entries]) => names.split(' ').map((name) => ({ name, entries: [entries].flat() })));

function judged(dependencies, files = {}) {
  const { records } = project({
    'package.json': manifest({ vue: '^2.6.14', ...dependencies }),
    'src/App.vue': '<template><p>Open</p></template>\n',
    ...files,
  });
  return Object.fromEntries(records(['migrate'])[0].dependencies.map((each) => [each.name, each]));
}

const verdicts = (dependencies, files) => {
  const all = judged(dependencies, files);
  return Object.keys(dependencies).map((name) => all[name].verdict);
};

test('the catalogue lists each name once, and has a version for each package that it adds by itself', () => {
  const names = catalogue.map(({ name }) => name);
  assert.deepEqual(
    names.filter((name, index) => names.indexOf(name) !== index),
    [],
  );
  const hasVersion = (name) => catalogue.find((each) => each.name === name)?.entries.some(({ version }) => version);
  const added = catalogue.flatMap(({ name, entries }) =>
    entries
      .filter(({ advice, remove }) => !advice && !remove)
      .flatMap(({ to, below, adds = '', carries = '' }) =>
        [to ?? (below ? name : ''), adds, carries].join(' ').split(' '),
      ),
  );
  assert.ok(added.length > 100);
  assert.deepEqual(
    [...new Set(added)].filter((name) => name && !hasVersion(name)),
    [],
  );
});

test('a package that the tests run moves to the release that they run', () => {
  const [before, after] = [pinnedPackages(2), pinnedPackages(3)];
  const moved = Object.values(judged(before)).filter(({ successor }) => successor?.name in after);
  assert.ok(moved.length >= 18);
  assert.deepEqual(
    moved.map(({ successor }) => [successor.name, successor.version]),
    moved.map(({ successor }) => [successor.name, after[successor.name]]),
  );
});

test('the catalogue gives each verdict, by the version that is asked for', () => {
  const asked = {
    vuex: '^3.6.2',
    'vue-quill-editor': '^3.0.6',
    'vue-template-compiler': '2.6.14',
    'vue-cookies': '^1.8.6',
    'vue-lazyload': 'latest',
  };
  assert.deepEqual(verdicts(asked), ['upgrade', 'replace', 'remove', 'keep', 'upgrade']);
});

test('a use is a file that imports the package in any way, or has its tags', () => {
  const all = judged(
    { 'vee-validate': '^2.2.0', 'tide-css': '^1.0.0', 'vue-tour': '^2.0.0' },
    {
      'src/rules.js': "import { extend } from 'vee-validate';\nimport 'vee-validate/dist/rules';\n",
      'src/later.js': "export default () => import('tide-css/theme');\n",
      'src/Form.vue': '<template><ValidationObserver /></template>\n<style>@import "~tide-css/all.css";</style>\n',
      'src/note.js': "// import 'vue-tour'\n",
    },
  );
  assert.deepEqual(
    ['vee-validate', 'tide-css', 'vue-tour'].map((name) => [all[name].uses, all[name].blocks]),
    [
      [2, true],
      [2, false],
      [0, false],
    ],
  );
});

test('an entry may hold only for the version that the package itself comes from', () => {
  const files = { 'src/Form.vue': '<template><ValidationObserver /></template>\n' };
  const blocks = (version) => judged({ 'vee-validate': version }, files)['vee-validate'].blocks;
  assert.deepEqual(['^2.2.0', '^3.4.0'].map(blocks), [true, false]);
});

test('a package outside the catalogue is unknown if its name or its use ties it to Vue, and else kept', () => {
  const asked = { 'vue-tides': '1.0.0', anchor: '1.0.0', buoy: '1.0.0', chart: '1.0.0', depth: '1.0.0' };
  const files = {
    'src/main.js': `import Vue from 'vue';
import anchor from 'anchor';
import { Buoy } from 'buoy';
import chart from 'chart';
import depth from 'depth';
Vue.use(anchor);
chart.use(depth);
new Vue({ components: { Buoy } });
`,
  };
  assert.deepEqual(verdicts(asked, files), ['unknown', 'unknown', 'unknown', 'keep', 'keep']);
});

const releases = {
  anchor: { vue: '^2.5.0' },
  'vue-tides': { vue: '^2.6.0 || ^3.0.0' },
  '@sea/buoy': { vuex: '^3.0.0' },
};
const each = (write) => Object.entries(releases).map(([name, peers]) => write(name, peers));
const record = (peers) => ({ version: '1.2.0', peerDependencies: peers });
const yaml = (peers, indent) => `${indent}${Object.entries(peers)[0].join(': ')}\n`;
const evidence = {
  node_modules: Object.fromEntries(
    each((name, peers) => [`node_modules/${name}/package.json`, JSON.stringify(record(peers))]),
  ),
  "npm's lock file": {
    'package-lock.json': JSON.stringify({
      packages: Object.fromEntries(each((name, peers) => [`node_modules/${name}`, record(peers)])),
    }),
  },
  "pnpm's lock file": {
    'pnpm-lock.yaml': `packages:\n${each((name, peers) => `  '${name}@1.2.0':\n    peerDependencies:\n${yaml(peers, '      ')}`).join('')}`,
  },
  "Yarn's lock file": {
    'yarn.lock': each(
      (name, peers) => `"${name}@npm:^1.0.0":\n  version: 1.2.0\n  peerDependencies:\n${yaml(peers, '    ')}`,
    ).join('\n'),
  },
};

for (const [place, files] of Object.entries(evidence)) {
  test(`peer dependencies are read from ${place}, however it was saved, and only for the release in use`, () => {
    const asking = (range) => Object.fromEntries(each((name) => [name, range]));
    const fromWindows = Object.entries(files).map(([name, text]) => [name, `\uFEFF${text.replaceAll('\n', '\r\n')}`]);
    assert.deepEqual(verdicts(asking('^1.0.0'), files), ['unknown', 'keep', 'unknown']);
    assert.deepEqual(verdicts(asking('^1.0.0'), Object.fromEntries(fromWindows)), ['unknown', 'keep', 'unknown']);
    assert.deepEqual(verdicts(asking('^2.0.0'), files), ['keep', 'unknown', 'keep']);
  });
}

test('one move draws others after it, each in the style of its range', () => {
  const { packages } = switched({
    ...vueCli,
    'less-loader': '5.0.0',
    less: '^2.7.0',
    'vue-template-compiler': '^2.6.14',
  });
  assert.match(packages['@vue/cli-service'], /^~5\./);
  assert.match(packages['less-loader'], /^11\./);
  assert.match(packages.less, /^\^3\./);
  assert.ok(!('vue-template-compiler' in packages));
  assert.equal(switched({ vite: '^4.5.0', less: '^2.7.0' }).packages.less, '^2.7.0');
});

test('a package that needs a person stays, installs beside Vue 3, and is a task until it is gone', () => {
  const source = { 'src/editor.js': "import 'vue-quill-editor';\n" };
  const result = switched({ 'vue-quill-editor': '^3.0.6' }, source);
  assert.equal(result.packages['vue-quill-editor'], '^3.0.6');
  assert.deepEqual(result.manifest.overrides, { 'vue-quill-editor': { vue: result.packages.vue } });
  assert.match(result.files['MIGRATION.md'], /npm install @vueup\/vue-quill@[^]*src\/editor\.js:1/);

  result.write({ 'package.json': manifest({ vue: result.packages.vue }), 'src/editor.js': '' });
  assert.doesNotMatch(result.again().files['MIGRATION.md'], /quill/);
});

test('pins of old releases go, and other pins stay', () => {
  const fields = { resolutions: { '**/vue': '2.6.14', minimist: '1.2.8' }, engines: { node: '12.x' } };
  const result = switched(vueCli, {}, fields).manifest;
  assert.deepEqual([result.resolutions, result.engines], [{ minimist: '1.2.8' }, { node: '>=18' }]);
});
