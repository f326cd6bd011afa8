import assert from 'node:assert/strict';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { parse } from 'yaml';
import { readProject } from '../support/project-files.js';
import { project } from '../support/run-vtc.js';
import { ferry, ferryFiles, manifest, nuxtFiles, within } from './applications.js';

const write = ['migrate', '--write', '--unsafe'];

/** Runs vtc, and gives the names of the files that it changed or made. */
function changedBy({ folder, run }, args) {
  const before = readProject(folder);
  run(args);
  const after = readProject(folder);
  return Object.keys(after)
    .filter((name) => after[name] !== before[name])
    .sort();
}

const findingsOf = ({ records }, args = []) =>
  records(['audit', '--all', '.', ...args]).flatMap((file) => file.findings.map((finding) => finding.rule));

test('the switch fixes the sources, moves the packages and the build, and says what to run', () => {
  const application = ferry();
  const { status, stdout } = application.run(write);
  assert.equal(status, 1);
  assert.match(stdout, /Next steps\n {2}1\. Install\.\n {5}npm install\n/);
  const files = readProject(application.folder);
  assert.match(JSON.parse(files['package.json']).dependencies.vue, /^\^3\./);
  assert.match(files['vite.config.js'], /'@vitejs\/plugin-vue'/);
  assert.match(files['src/main.js'], /createApp/);
  assert.deepEqual(parse(files['vtc.yaml']), {
    migrating: {
      '.': { whitespace: 'condense', packages: { '@vitejs/plugin-vue2': '^2.3.1', vue: '^2.7.16' }, listeners: [] },
    },
  });
  assert.match(files['MIGRATION.md'], /## What breaks\n[^]*- `src\/App\.vue:9:\d+` .*\$destroy/);
  const line = files['src/main.js'].split('\n').findIndex((text) => text.includes('createApp(')) + 1;
  assert.match(files['MIGRATION.md'], new RegExp(`## Assumptions to check\n[^]*- \`src/main\\.js:${line}\``));
  assert.deepEqual(changedBy(application, write), []);
});

test('the safe fixes first and the others later give what one run gives, with no --force', () => {
  const bus = {
    'src/bus.js': "import Vue from 'vue';\nconst bus = new Vue();\nbus.$on('a', () => {});\nexport default bus;\n",
  };
  const [atOnce, inSteps] = [ferry(bus), ferry(bus)];
  atOnce.run(write);
  assert.match(
    inSteps.run(['migrate', '--write']).stdout,
    /1\. Apply the fixes that are left.*\n +vtc migrate --write --unsafe \./,
  );
  assert.match(readProject(inSteps.folder)['MIGRATION.md'], /## Fixes that were not applied/);
  inSteps.run(write);
  assert.ok('tiny-emitter' in JSON.parse(readProject(inSteps.folder)['package.json']).dependencies);
  assert.deepEqual(readProject(inSteps.folder), readProject(atOnce.folder));
});

test('the record keeps the whitespace mode and the hints that a switch by hand loses', () => {
  const application = project({
    'package.json': manifest({ vue: '^2.7.16' }, { devDependencies: { '@vue/cli-service': '^3.12.0' } }),
    'src/App.vue': `<template>
  <p><b>a</b> <b>b</b></p>
</template>
<script>
export default { methods: { copy() { return structuredClone(this.boat); } }, data: () => ({ boat: {} }) };
</script>`,
  });
  const before = findingsOf(application);
  const source = readProject(application.folder)['src/App.vue'];
  application.run(['migrate', '--write']);
  application.write({ 'src/App.vue': source });
  assert.equal(parse(readProject(application.folder)['vtc.yaml']).migrating['.'].whitespace, 'drop');
  assert.equal(before.length, 2);
  assert.deepEqual(findingsOf(application), before);
  application.write({ 'vtc.yaml': '' });
  assert.deepEqual(findingsOf(application), []);
});

test('a listener that lost its .native is no work, and one that never had it still is', () => {
  const application = ferry({
    'src/App.vue': `<template><p><Horn @click.native="sail" /><Bell @click="sail" /></p></template>
<script>
import Bell from './Bell.vue';
import Horn from './Horn.vue';
export default { components: { Bell, Horn }, methods: { sail() {} } };
</script>`,
    'src/Bell.vue': '<template><button>Ring</button></template>\n',
    'src/Horn.vue': '<template><button>Sound</button></template>\n',
  });
  application.run(write);
  const files = readProject(application.folder);
  assert.match(files['src/App.vue'], /<Horn @click="sail"/);
  assert.deepEqual(files['MIGRATION.md'].match(/^- `src\/(Bell|Horn)\.vue/gm), ['- `src/Bell.vue']);
});

test('tests for Vue 2 are named, and a built bundle is left alone', () => {
  const old = "import { createLocalVue } from '@vue/test-utils';\n";
  const others = {
    'tests/unit/setup.js': old,
    'src/App.spec.ts': old,
    'src/tides.spec.js': "import { mount } from '@vue/test-utils';\n",
    'site/js/app.1f0c9a2b.js': 'export default{beforeDestroy(){this.$destroy()},methods:{}}',
  };
  const application = ferry(others);
  application.run(write);
  const files = readProject(application.folder);
  assert.match(
    files['MIGRATION.md'],
    /Task `old-tests`.*\n\n- `src\/App\.spec\.ts:1:10`\n- `tests\/unit\/setup\.js:1:10`\n\n/,
  );
  assert.doesNotMatch(files['MIGRATION.md'], /site\//);
  assert.deepEqual({ ...files, ...others }, files);
});

test('an existing vtc.yaml keeps its text, in any way that it was saved', () => {
  const settings = '# Ours\nrules:\n    key-alias: error';
  for (const text of [settings, `\ufeff${settings}\n`.replaceAll('\n', '\r\n'), `---\n${settings}\n\n`, '']) {
    const application = project({ 'vtc.yaml': text, ...within('a', ferryFiles), ...within('b c', ferryFiles) });
    application.run([...write, 'a']);
    application.run([...write, 'b c']);
    const written = readProject(application.folder)['vtc.yaml'];
    assert.ok(written.startsWith(text));
    assert.equal(/[^\r]\n/.test(written), !text.includes('\r'));
    assert.deepEqual(Object.keys(parse(written).migrating).sort(), ['a', 'b c']);
    assert.deepEqual(
      application.records(['migrate']).map((plan) => plan.stage),
      ['switched', 'switched'],
    );
  }
});

test('a vtc.yaml with no place for the record stops the switch, and a faulty record is named', () => {
  const application = ferry({ 'vtc.yaml': '{ exclude: [old] }\n' });
  assert.match(application.run(write).stderr, /no place for the record/);
  assert.deepEqual(changedBy(application, write), []);
  application.write({ 'vtc.yaml': 'migrating:\n  .:\n    whitespace: condensed\n' });
  assert.match(application.run(['migrate']).stderr, /vtc\.yaml:3:5: .*'condensed'/);
});

test('MIGRATION.md follows the work and keeps the assumptions, also with the line ends of another system', () => {
  const application = ferry();
  application.run(write);
  const files = readProject(application.folder);
  application.write({ 'MIGRATION.md': files['MIGRATION.md'].replaceAll('\n', '\r\n') });
  assert.deepEqual(changedBy(application, write), []);
  application.write({ 'src/App.vue': files['src/App.vue'].replace('this.$destroy();', '') });
  assert.equal(application.run(write).status, 0);
  const list = readProject(application.folder)['MIGRATION.md'];
  assert.doesNotMatch(list, /\$destroy/);
  assert.match(list, /## Assumptions to check\n[^]*src\/main\.js/);
});

test('a MIGRATION.md that was edited, or that vtc did not write, stays', () => {
  const edited = ferry();
  edited.run(write);
  edited.write({ 'MIGRATION.md': readProject(edited.folder)['MIGRATION.md'].replace('### 1.', '### 1. (done)') });
  assert.deepEqual(changedBy(edited, write), []);
  assert.match(edited.run(write).stdout, /MIGRATION\.md has been edited/);

  for (const name of ['MIGRATION.md', 'migration.md']) {
    const foreign = ferry({ [name]: '# From 1.x to 2.0\n' });
    assert.match(foreign.run(write).stdout, /MIGRATION\.md was not written by vtc/);
    assert.equal(readProject(foreign.folder)[name], '# From 1.x to 2.0\n');
    assert.match(readProject(foreign.folder)['MIGRATION.vtc.md'], /\$destroy/);
    assert.deepEqual(changedBy(foreign, write), []);
  }

  const linked = ferry({ 'notes.md': 'Ours\n' });
  symlinkSync('notes.md', join(linked.folder, 'MIGRATION.md'));
  linked.run(write);
  assert.equal(readProject(linked.folder)['notes.md'], 'Ours\n');
});

test('one file that cannot be written stops the whole switch', () => {
  for (const name of ['src/App.vue', 'package.json']) {
    const application = ferry();
    chmodSync(join(application.folder, name), 0o444);
    const { status, stderr } = application.run(write);
    assert.deepEqual([status, stderr], [1, `vtc: ${name}: Permission denied; nothing was written\n`]);
    assert.deepEqual(readProject(application.folder), ferryFiles);
  }
});

test('a byte-order mark, CRLF and the mode of each file stay', () => {
  const asSaved = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const plain = ferry();
  const saved = project(Object.fromEntries(Object.entries(ferryFiles).map(([name, text]) => [name, asSaved(text)])));
  chmodSync(join(saved.folder, 'package.json'), 0o640);
  plain.run(write);
  saved.run(write);
  const [expected, actual] = [readProject(plain.folder), readProject(saved.folder)];
  for (const name of Object.keys(expected))
    assert.equal(actual[name], name in ferryFiles ? asSaved(expected[name]) : expected[name]);
  assert.equal(statSync(join(saved.folder, 'package.json')).mode & 0o777, 0o640);
});

test('a package.json with line ends of both kinds is switched like any other', () => {
  const [mixed, clean] = [ferry({ 'package.json': ferryFiles['package.json'].replace('\n', '\r\n') }), ferry()];
  for (const application of [mixed, clean]) application.run(write);
  assert.equal(
    readProject(mixed.folder)['package.json'].replaceAll('\r', ''),
    readProject(clean.folder)['package.json'],
  );
});

test('a file that a fix adds is no work, then or in a second run', () => {
  const application = project({
    'package.json': manifest({ 'element-ui': '^2.15.0', vue: '^2.7.16' }),
    'src/main.js': `import Vue from 'vue';
import Element from 'element-ui';
import App from './App.vue';
Vue.use(Element);
new Vue({ render: (h) => h(App) }).$mount('#app');
`,
    'src/App.vue': `<template><el-button @click="shrink" /></template>
<script>export default { methods: { shrink() { this.$ELEMENT.size = 'small'; } } };</script>`,
  });
  assert.ok(changedBy(application, write).includes('src/element-settings.js'));
  assert.deepEqual(changedBy(application, write), []);
  assert.equal(application.run(['migrate']).status, 0);
});

test('a framework gets only the fixes that keep it running', () => {
  const bus = {
    'bus.js': "import Vue from 'vue';\nconst bus = new Vue();\nbus.$on('a', () => {});\nexport default bus;\n",
  };
  const application = project({ ...nuxtFiles, ...bus });
  assert.deepEqual(changedBy(application, write), ['MIGRATION.md', 'pages/index.vue']);
  const files = readProject(application.folder);
  assert.match(files['pages/index.vue'], /@keyup\.enter\.native=[^]*<input @keyup\.enter=[^]*beforeDestroy/);
  assert.match(files['MIGRATION.md'], /### \d+\. asyncData\n[^#]*- `pages\/index\.vue:6:3`/);
  assert.deepEqual(changedBy(application, write), []);

  const onVue26 = project({ ...nuxtFiles, 'node_modules/vue/package.json': '{ "version": "2.6.14" }' });
  assert.deepEqual(changedBy(onVue26, write), ['MIGRATION.md']);
});

test('a project that is on Vue 3 without a record, or whose version is unknown, stays as it is', () => {
  for (const vue of ['^3.5.0', 'latest'])
    assert.deepEqual(changedBy(ferry({ 'package.json': manifest({ vue }) }), write), []);
  const forced = ferry({ 'package.json': manifest({ vue: '^3.5.0' }) });
  assert.ok(changedBy(forced, [...write, '--force']).includes('src/App.vue'));
});

test('what git ignores is left alone, unless --no-ignore is given', () => {
  const application = ferry({
    '.git/HEAD': '',
    '.gitignore': 'src/Old.vue\n',
    'src/Old.vue': '<template><input @keyup.13="a" /></template>',
  });
  assert.ok(!changedBy(application, write).includes('src/Old.vue'));
  assert.deepEqual(changedBy(application, [...write, '--no-ignore']), ['src/Old.vue']);
});
