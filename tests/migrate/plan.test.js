import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { assertFitsWidth, hostileMarkup, withPage } from '../support/browser.js';
import { readProject } from '../support/project-files.js';
import { binary, project } from '../support/run-vtc.js';
import { ferry, ferryFiles, manifest, nuxtFiles, within } from './applications.js';

const commandsOf = (plan) => plan.steps.map((step) => step.command);

test('the plan counts the work, judges each package, and changes nothing', () => {
  const { folder, run, records } = ferry();
  const [plan, ...others] = records(['migrate']);
  assert.deepEqual(others, []);
  assert.deepEqual([plan.root, plan.toolchain, plan.stage, plan.done], ['.', 'vite', 'vue2', false]);
  assert.deepEqual([plan.work, plan.fixesForVue2, plan.unread], [{ safe: 2, unsafe: 1, byHand: 1 }, 1, []]);
  const verdicts = Object.fromEntries(plan.dependencies.map(({ name, verdict }) => [name, verdict]));
  assert.deepEqual(verdicts, { vue: 'upgrade', '@vitejs/plugin-vue2': 'replace', dayjs: 'keep', vite: 'keep' });
  assert.deepEqual(commandsOf(plan), [
    'vtc fix --write --keep-vue2 .',
    'vtc migrate --write --unsafe .',
    'npm install',
    'vtc migrate .',
    'npm run build',
  ]);
  for (const format of ['text', 'markdown', 'html']) {
    const { status, stdout } = run(['migrate', '--format', format]);
    assert.equal(status, 1);
    assert.match(stdout, /4 findings in 2 files: 2 safe, 1 unsafe, 1 by hand\./);
  }
  assert.deepEqual(readProject(folder), ferryFiles);
});

test('the text has at most 80 lines, however much there is to say', () => {
  const many = (make) => Object.fromEntries(Array.from({ length: 90 }, (_, index) => make(index)));
  const plugins = many((index) => [`vue-a-plugin-with-a-very-long-name-${'x'.repeat(60)}-${index}`, '^1.0.0']);
  const plain = many((index) => [`plain-${'y'.repeat(90)}-${index}`, '^1.0.0']);
  const broken = many((index) => [`src/broken${index}.js`, 'import Vue from "vue"; let let']);
  for (const [files, own] of [
    [ferryFiles, { vue: '2.6.10' }],
    [nuxtFiles, { nuxt: '^2.17.0' }],
  ]) {
    const { run, records } = project({
      ...files,
      ...broken,
      'package.json': manifest({ ...own, ...plugins, ...plain }),
    });
    const [plan] = records(['migrate']);
    assert.deepEqual([plan.dependencies.length, plan.unread.length], [181, 90]);
    assert.match(run(['migrate', '--format', 'markdown']).stdout, /broken89\.js/);
    for (const flags of [[], ['--write']]) {
      const { stdout } = run(['migrate', ...flags]);
      assert.ok(stdout.split('\n').length <= 80, stdout);
      assert.match(stdout, /Not read\n[^]*And \d+ more[^]*Next steps/);
    }
  }
});

test('each application of a repository has its own record, and a part of one stands for the whole', () => {
  const { run, records } = project({ ...within('shop', ferryFiles), ...within('site', nuxtFiles) });
  assert.deepEqual(
    records(['migrate']).map((plan) => [plan.root, plan.toolchain]),
    [
      ['shop', 'vite'],
      ['site', 'nuxt'],
    ],
  );
  assert.deepEqual(records(['migrate', 'shop/src']), records(['migrate', 'shop']));
  const refused = run(['migrate', '--write', 'shop/src']);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /shop\/src is only a part of the application in shop/);
});

test('the commands of the steps run as they are, whatever the folder is called', () => {
  const name = "-Fähre d'or $HOME";
  const { folder, records } = project(within(name, ferryFiles));
  for (const command of commandsOf(records(['migrate'])[0]).slice(0, 2))
    execFileSync('sh', ['-c', `vtc() { "$0" "$@"; }; ${command}; test $? = 1`, binary], { cwd: folder });
  assert.deepEqual(
    records(['migrate']).map((plan) => [plan.root, plan.stage]),
    [[name, 'switched']],
  );
});

test('the steps use the package manager of the lock file, and first ask for Vue 2.7 where it is older', () => {
  const stepsWith = (files) => commandsOf(ferry(files).records(['migrate'])[0]);
  const old = {
    'package.json': manifest({ vue: '2.6.14' }, { devDependencies: { 'vue-template-compiler': '2.6.14' } }),
  };
  assert.equal(stepsWith({ ...old, 'yarn.lock': '' })[0], 'yarn add vue@2.7 vue-template-compiler@2.7');
  assert.ok(stepsWith({ 'pnpm-lock.yaml': 'lockfileVersion: 9\n' }).includes('pnpm install'));
  assert.ok(
    stepsWith({ 'package.json': manifest({ vue: '^2.7.0' }, { packageManager: 'bun@1.2.0' }) }).includes('bun install'),
  );
  assert.ok(stepsWith({ 'package-lock.json': '{}' }).includes('rm -rf node_modules package-lock.json && npm install'));
});

test('the lock file of a workspace goes, and that of any other package around it stays', () => {
  const installWith = (fields) => {
    const around = { 'package.json': JSON.stringify(fields), 'package-lock.json': '{}' };
    const [plan] = project({ ...around, ...within('ferry', ferryFiles) }).records(['migrate', 'ferry']);
    return commandsOf(plan).find((command) => command.includes('npm install'));
  };
  assert.match(
    installWith({ workspaces: ['ferry'] }),
    /rm -rf node_modules \.\.\/node_modules \.\.\/package-lock\.json &&/,
  );
  assert.doesNotMatch(installWith({}), /rm /);
});

test('the status is 0 only when no work is left and all was read', () => {
  const done = { 'package.json': manifest({ vue: '^3.5.0' }), 'src/App.vue': '<template><p /></template>' };
  const { status, stdout } = project(done).run(['migrate']);
  assert.deepEqual([status, stdout.split('\n')[1]], [0, 'No work is left.']);
  for (const files of [
    { 'package.json': manifest({ vue: '^2.7.0' }) },
    { 'package.json': manifest({ vue: 'latest' }) },
    { 'package.json': '{ "dependencies": { "vue": ' },
    { 'src/a.js': 'import { createApp } from "vue"; let let' },
    { 'src/B.vue': '<template><p>{{ a | b }}</p></template>' },
  ]) {
    assert.equal(project({ ...done, ...files }).run(['migrate']).status, 1, JSON.stringify(files));
  }
});

test('wrong usage has the status 2', () => {
  const { run } = ferry({ 'empty/notes.txt': '' });
  for (const [args, message] of [
    [['src', '.'], /give one folder/],
    [['missing'], /missing: No such file/],
    [['src/App.vue'], /not a file/],
    [['--format', 'sarif'], /sarif/],
  ]) {
    const { status, stderr } = run(['migrate', ...args]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
  assert.equal(project({ 'notes.txt': '' }).run(['migrate']).status, 2);
});

const frameworks = {
  nuxt: [nuxtFiles, ['$axios', '$nuxt', '<nuxt-link>', 'asyncData', 'nuxt.config.*', 'plugins/*', 'process.client']],
  quasar: [
    {
      'package.json': manifest({ quasar: '^1.15.0' }, { devDependencies: { '@quasar/app': '^2.2.0' } }),
      'src/boot/axios.js': 'export default ({ Vue }) => {};\n',
      'src/App.vue': '<template><QBtn v-go-back :flat="$q.dark.isActive" /></template>',
    },
    ['$q', '<q-*>', 'boot/*', 'v-go-back'],
  ],
  gridsome: [
    {
      'package.json': manifest({ gridsome: '^0.7.0' }),
      'src/pages/Index.vue':
        '<template><g-link>{{ $page.a }}</g-link></template>\n<page-query>{ a }</page-query>\n<script>export default Vue.extend({ metaInfo: {} })</script>',
    },
    ['$page', '<g-link>', '<page-query>', 'metaInfo'],
  ],
};
for (const [toolchain, [files, apis]] of Object.entries(frameworks)) {
  test(`the plan for ${toolchain} says that its move is by hand, and lists the uses of its APIs`, () => {
    const { run, records } = project(files);
    const [plan] = records(['migrate']);
    assert.deepEqual([plan.toolchain, plan.stage], [toolchain, 'framework']);
    assert.deepEqual(plan.frameworkUses.map((use) => use.title).sort(), apis);
    assert.match(run(['migrate']).stdout.replace(/\s+/g, ' '), /move to [^.]* is by hand/);
  });
}

test("a project's text stays text in every format", async () => {
  const name = `${hostileMarkup}\u001b[2J\n# [a](b)`;
  const { folder, run } = ferry({
    'package.json': manifest({ vue: '^2.7.16', [`vue-${name}`]: name }, { name }),
    'src/<img src=x onerror=alert(1)>.js': 'import "vue"; let let',
  });
  const print = (format) => run(['migrate', '--format', format]).stdout;
  assert.ok(!print('text').includes('\u001b'));
  assert.doesNotMatch(print('markdown').replace(/`[^`\n]*`/g, ''), /<|^# \[|[^\\]\]\(/m);
  writeFileSync(join(folder, 'plan.html'), print('html'));
  await withPage(join(folder, 'plan.html'), { viewport: { width: 390, height: 800 } }, async (page) => {
    assert.ok((await page.locator('h1').textContent()).includes(hostileMarkup));
    await assertFitsWidth(page);
  });
});
