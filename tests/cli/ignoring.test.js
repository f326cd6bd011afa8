// `audit` and `fix` leave out what git ignores, and `exclude` speaks the same language. Git says what is right.
import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { Random } from '../../tools/generator/random.js';
import { findingsOf } from '../support/audit.js';
import { project, runProgram } from '../support/run-vtc.js';

const stray = '<template><p></i></p></template>';
const templates = (...names) => Object.fromEntries(names.map((name) => [name, stray]));

/** A project in a new repository. The user's own git settings stay out. */
function repository(files, ...initFlags) {
  const made = project(files);
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid'];
  function git(args, cwd = '') {
    const { status, stdout, stderr } = runProgram('git', [...identity, ...args], { cwd: join(made.folder, cwd), env });
    assert.equal(status, 0, stderr);
    return stdout;
  }
  git(['init', '-q', '--template=', ...initFlags]);
  const listed = (cwd) => git(['ls-files', '-z', '--cached', '--others', '--exclude-standard'], cwd).split('\0');
  const keptByGit = (cwd) =>
    listed(cwd)
      .filter((name) => name.endsWith('.vue'))
      .sort();
  return { ...made, git, keptByGit };
}

function filesRead({ folder, records }, args, cwd = '') {
  return records(args, { cwd: join(folder, cwd) })
    .map(({ file }) => join(file))
    .sort();
}
const audited = (made, cwd) => filesRead(made, ['audit', '.'], cwd);

describe('the language of patterns', () => {
  const folders = ['a', 'b', 'ab', 'a b', 'b ', '#a', '!b', '[a]', 'имя', 'A', 'd.vue'];
  const names = ['a.vue', 'b.vue', 'ab.vue', '#a.vue', '!b.vue', '*.vue', ' a.vue', 'имя.vue'];
  const globs = ['*', '*', '**', '**', '***', '?', 'a*', '*b', '*b*', '[ab]', '[!a]', '[^a]*', '[a-b].vue', '?.vue'];
  const escaped = ['\\#a', '\\!b', '\\[a\\]', '\\*.vue', 'b\\ ', '\\a', 'a\\', '[[:upper:]]', '*.v?e'];

  const randomPath = (random) =>
    [...Array.from({ length: random.between(0, 3) }, () => random.pick(folders)), random.pick(names)].join('/');

  function randomPattern(random, paths) {
    const real = random.pick(paths).split('/');
    const start = random.chance(0.6) ? 0 : random.between(0, real.length - 1);
    const segments = real
      .slice(start, random.between(start + 1, real.length))
      .map((name) => (random.chance(0.6) ? name : random.pick(random.chance(0.75) ? globs : escaped)));
    const sometimes = (chance, text) => (random.chance(chance) ? text : '');
    // Git reads a backslash before a slash as that slash, which no one writes.
    const body = segments.join('/').replaceAll('\\/', '/');
    return sometimes(0.3, '!') + sometimes(0.25, '/') + body + (body.endsWith('\\') ? '' : sometimes(0.2, '/'));
  }

  function randomRules(random, paths) {
    const lines = Array.from({ length: random.between(1, 8) }, () =>
      random.chance(0.1) ? random.pick(['', '  ', '# a', '/', '!', './a', 'a//b']) : randomPattern(random, paths),
    );
    const lineEnd = random.pick(['\n', '\n', '\r\n', '  \n', ' \r\n']);
    return random.pick(['', '', '\ufeff']) + lines.join(lineEnd) + random.pick(['', lineEnd]);
  }

  const seeds = Number(process.env.VTC_SEEDS ?? 4);
  for (let seed = 1; seed <= seeds; seed++) {
    test(`.gitignore files leave out what they do for git: seed ${seed}`, () => {
      const random = new Random(seed);
      const files = { '.git/info/exclude': 'ab\n', '.gitignore': '!ab/\n/t1*/b\n' };
      for (let tree = 0; tree < 25; tree++) {
        const paths = Array.from({ length: 12 }, () => randomPath(random));
        for (const path of paths) files[`t${tree}/${path}`] = stray;
        files[`t${tree}/.gitignore`] = randomRules(random, paths);
        const nested = paths.find((path) => path.includes('/')).split('/');
        files[`t${tree}/${nested[0]}/.gitignore`] = randomRules(random, [nested.slice(1).join('/'), ...paths]);
      }
      const made = repository(files);
      const kept = made.keptByGit();
      assert.ok(kept.length > 50 && kept.length < 250, `${kept.length} files are kept`);
      assert.deepEqual(audited(made), kept);
    });

    test(`exclude leaves out what the same lines do for git: seed ${seed}`, () => {
      const random = new Random(-seed);
      const files = {};
      const patterns = [];
      for (let tree = 0; tree < 20; tree++) {
        const paths = Array.from({ length: 8 }, () => randomPath(random));
        for (const path of paths) files[`t${tree}/${path}`] = stray;
        const own = Array.from({ length: 4 }, () => randomPattern(random, paths).replace(/^(!?)\/?/, `$1t${tree}/`));
        patterns.push(...own.filter((pattern) => !pattern.endsWith(' ')));
      }
      const made = repository({
        ...files,
        '.gitignore': patterns.join('\n'),
        'vtc.yaml': JSON.stringify({ exclude: patterns }),
      });
      assert.notEqual(made.keptByGit().length, Object.keys(files).length);
      assert.deepEqual(filesRead(made, ['audit', '--no-ignore', '.']), made.keptByGit());
    });
  }

  test('exclude also takes paths as a shell spells them, and has no comments', () => {
    const made = project({
      'vtc.yaml': "exclude: [./src/old, ./top.vue, src//gen/, '#tmp', 'src/legacy/*', '!src/legacy/Keep.vue']",
      ...templates('src/old/a.vue', 'top.vue', 'src/top.vue', 'src/gen/a.vue', 'src/#tmp/a.vue'),
      ...templates('src/legacy/A.vue', 'src/legacy/Keep.vue'),
    });
    assert.deepEqual(audited(made), ['src/legacy/Keep.vue', 'src/top.vue']);
  });
});

describe('where the rules come from', () => {
  test('from above the working folder up to the root, and from info/exclude', () => {
    const made = repository({
      '.git/info/exclude': 'Mine.vue\nBack.vue',
      '.gitignore': 'dist\n/web/app/gen\n/src\n!Back.vue',
      'web/.gitignore': '*.gen.vue',
      ...templates(...['dist/A', 'gen/A', 'src/A', 'src/A.gen', 'Mine', 'Back'].map((name) => `web/app/${name}.vue`)),
    });
    assert.deepEqual(made.keptByGit('web/app'), ['Back.vue', 'src/A.vue']);
    assert.deepEqual(audited(made, 'web/app'), made.keptByGit('web/app'));
  });

  test('a repository within another has only its own', () => {
    const made = repository({
      '.gitignore': 'A.vue',
      'inner/.gitignore': 'B.vue',
      ...templates('inner/A.vue', 'inner/B.vue'),
    });
    made.git(['init', '-q', '--separate-git-dir', join(made.folder, '.git/inner'), 'inner']);
    made.write({
      '.git/inner/info/exclude': 'C.vue',
      'inner/.git': 'gitdir: ../.git/inner\r\n',
      ...templates('inner/C.vue'),
    });
    assert.deepEqual(made.keptByGit('inner'), ['A.vue']);
    assert.deepEqual(audited(made), ['inner/A.vue']);
  });

  test('a worktree shares info/exclude, and has its own index', () => {
    const made = repository({ '.git/info/exclude': '*.vue\n!A.vue', '.gitignore': 'A.vue' });
    made.git(['commit', '-q', '--allow-empty', '-m', 'first']);
    made.git(['worktree', 'add', '-q', 'tree']);
    made.write(templates('tree/A.vue', 'tree/B.vue', 'tree/C.vue'));
    made.git(['add', '-f', 'C.vue'], 'tree');
    assert.deepEqual(made.keptByGit('tree'), ['A.vue', 'C.vue']);
    assert.deepEqual(audited(made, 'tree'), made.keptByGit('tree'));
  });

  test('letter case counts unless core.ignoreCase is set', () => {
    const made = repository({ '.gitignore': 'Dist\n*.GEN.vue', ...templates('dist/A.vue', 'B.gen.vue', 'C.vue') });
    for (const [value, count] of [
      ['false', 3],
      ['true', 1],
    ]) {
      made.git(['config', 'core.ignoreCase', value]);
      assert.equal(made.keptByGit().length, count);
      assert.deepEqual(audited(made), made.keptByGit());
    }
  });

  test('without a repository, from the working folder down', () => {
    const made = project({
      '.gitignore': 'A.vue',
      'app/.gitignore': 'dist',
      ...templates('app/A.vue', 'app/dist/B.vue'),
    });
    assert.deepEqual(audited(made, 'app'), ['A.vue']);
  });
});

describe('a tracked file is not ignored', () => {
  const long = `lib/${'n'.repeat(200)}.vue`;
  const files = { '.gitignore': 'lib\n*.gen.vue', ...templates('lib/A.vue', 'lib/B.vue', 'lib/z/C.vue', long) };
  Object.assign(files, templates('D.gen.vue', 'E.gen.vue', 'lib-x/lib/F.vue', 'lib/y/G.vue'));

  for (const [version, hash] of [
    ['2', 'sha1'],
    ['3', 'sha1'],
    ['4', 'sha1'],
    ['2', 'sha256'],
    ['4', 'sha256'],
  ]) {
    test(`with index version ${version} and ${hash}`, () => {
      const made = repository(files, `--object-format=${hash}`);
      made.git(['add', '-f', 'lib/A.vue', long, 'lib/z/C.vue']);
      made.git(['add', '-f', ...(version === '2' ? [] : ['--intent-to-add']), 'D.gen.vue']);
      made.git(['update-index', '--index-version', version]);
      assert.equal(readFileSync(join(made.folder, '.git/index'))[7], Number(version));
      assert.equal(made.keptByGit().length, 4);
      assert.deepEqual(audited(made), made.keptByGit());
    });
  }

  test('an index that cannot be read is named', () => {
    const made = repository(files);
    made.git(['add', '-f', '.']);
    for (const size of [400, 100, 73, 12, 0]) {
      truncateSync(join(made.folder, '.git/index'), size);
      assert.match(made.run(['audit', '.']).stderr, /\.git\/index: the index is split or damaged.*--no-ignore/);
    }
    const split = repository(files);
    split.git(['add', '-f', '.']);
    split.git(['update-index', '--split-index']);
    assert.match(split.run(['audit', '.']).stderr, /the index is split/);
  });
});

describe('asking for what is ignored', () => {
  const all = ['dist/A.vue', 'dist/old/B.vue', 'dist/ui/C.gen.vue', 'out/D.vue', 'src/E.gen.vue', 'src/F.vue'];
  const made = repository({ '.gitignore': 'dist\nout/*\n*.gen.vue', 'dist/.gitignore': 'old', ...templates(...all) });

  for (const [args, expected] of [
    ['audit .', ['src/F.vue']],
    ['fix .', ['src/F.vue']],
    ['audit src', ['src/F.vue']],
    ['audit --no-ignore .', all],
    ['fix --no-ignore .', all],
    ['diff .', all],
    ['audit src/E.gen.vue', ['src/E.gen.vue']],
    ['audit dist', ['dist/A.vue', 'dist/ui/C.gen.vue']],
    ['audit dist/ui', ['dist/ui/C.gen.vue']],
    ['audit out', ['out/D.vue']],
    ['fix . dist/A.vue', ['dist/A.vue', 'src/F.vue']],
  ]) {
    test(`vtc ${args}`, () => assert.deepEqual(filesRead(made, args.split(' ')), expected));
  }

  test('a folder whose templates are all ignored says so', () => {
    const { run } = repository({ '.gitignore': '*.vue', ...templates('src/A.vue') });
    assert.match(run(['audit', 'src']).stderr, /src: no \.vue or \.html files.*--no-ignore/);
  });
});

describe('an ignored file', () => {
  const field = `<template><input :value="value" @input="$emit('input', $event.target.value)"></template>
<script>export default { props: ['value'] }</script>`;
  const page = (script) => `<template><my-field v-model="a" /></template><script>${script}</script>`;
  const importing = page(`import MyField from '../gen/Field.vue'
export default { components: { MyField }, data: () => ({ a: '' }) }`);
  const manifest = { 'package.json': '{"dependencies": {"vue": "^2.7.16"}}' };
  const reachesField = (records) => findingsOf(records).some(({ file }) => file.endsWith('gen/Field.vue'));
  const registered = {
    ...manifest,
    'gen/Field.vue': field,
    'gen/main.js': "import Vue from 'vue'\nimport Field from './Field.vue'\nVue.component('my-field', Field)",
    'src/Page.vue': page("export default { data: () => ({ a: '' }) }"),
  };

  test('registers nothing', () => {
    const { records } = repository({ ...registered, '.gitignore': 'gen' });
    assert.ok(!reachesField(records(['audit', '--all', 'src'])));
    assert.ok(reachesField(records(['audit', '--all', '--no-ignore', 'src'])));
  });

  test('does register, where the whole project lies in an ignored folder', () => {
    const inner = Object.entries(registered).map(([name, text]) => [`work/app/${name}`, text]);
    const { records } = repository({ ...Object.fromEntries(inner), '.gitignore': 'work\ngen' });
    assert.ok(reachesField(records(['audit', '--all', 'work/app/src'])));
  });

  test('is read when it is imported, and is not edited with its caller', () => {
    const files = { ...manifest, '.gitignore': 'gen', 'gen/Field.vue': field, 'src/Page.vue': importing };
    const { folder, run, records } = repository(files);
    const fieldNow = () => readFileSync(join(folder, 'gen/Field.vue'), 'utf8');
    assert.ok(reachesField(records(['audit', '.'])));
    assert.match(run(['fix', '--write', '--unsafe', '.']).stdout, /also edits gen\/Field\.vue, .*git-ignored/);
    assert.equal(fieldNow(), field);
    run(['fix', '--write', '--unsafe', '--no-ignore', '.']);
    assert.match(fieldNow(), /emits/);
  });

  test('is not edited through a link', () => {
    const made = repository({
      ...manifest,
      '.gitignore': '/dist',
      'dist/Field.vue': field,
      'app/src/Page.vue': importing,
      ...templates('dist/A.vue'),
    });
    symlinkSync('../dist', join(made.folder, 'app/gen'));
    symlinkSync('../dist/A.vue', join(made.folder, 'app/A.vue'));
    const targets = () => ['A', 'Field'].map((name) => readFileSync(join(made.folder, `dist/${name}.vue`), 'utf8'));
    made.run(['fix', '--write', '--unsafe', 'app']);
    assert.deepEqual(targets(), [stray, field]);
    made.run(['fix', '--write', '--unsafe', '--no-ignore', 'app']);
    assert.ok(targets().every((text) => text !== stray && text !== field));
  });
});
