import assert from 'node:assert/strict';
import { test } from 'node:test';
import { project } from '../support/run-vtc.js';

const commands = ['tokens', 'ast', 'compile', 'diff', 'audit', 'fix', 'migrate', 'explain', 'optimize', 'rules'];
const { run, records } = project({
  'a.html': '<p>{{ a }}</p>',
  '-odd.html': '<p/>',
  'bad.html': '<p>\n  <b v-else/></p>',
});

test('the help lists every command, and each has examples', () => {
  const { status, stdout } = run(['--help']);
  assert.equal(status, 0);
  for (const command of commands) {
    assert.match(stdout, new RegExp(`^  ${command} `, 'm'));
    assert.match(run([command, '--help']).stdout, new RegExp(`Examples\n.*vtc ${command}`));
  }
  assert.match(run(['--version']).stdout, /^vtc \d+\.\d+\.\d+\n$/);
});

for (const [args, message] of [
  [[], /Usage: vtc COMMAND/],
  [['compil', 'a.html'], /unknown command 'compil'; did you mean 'compile'/],
  [['compile'], /name a file or a folder/],
  [['compile', '--fromat', 'jsonl', 'a.html'], /unknown flag '--fromat'; did you mean '--format'/],
  [['compile', '--format', 'sarif', 'a.html'], /--format: expected text or jsonl, not 'sarif'/],
  [['compile', 'a.html', '--target'], /--target/],
  [['compile', '--jobs', 'many', 'a.html'], /--jobs: expected a whole number/],
  [['compile', '--option', 'hoistStatc=true', 'a.html'], /did you mean 'hoistStatic'/],
  [['compile', '--option', 'comments', 'a.html'], /expected NAME=VALUE/],
  [['compile', '--config', 'none.yaml', 'a.html'], /none\.yaml: No such file/],
  [['audit', '--rule', 'stray-end-tags', 'a.html'], /did you mean 'stray-end-tag'/],
  [['fix', '--write', '-'], /--write needs files/],
  [['rules', 'stray-endtag'], /did you mean 'stray-end-tag'/],
]) {
  test(`wrong usage exits with 2: vtc ${args.join(' ')}`, () => {
    const { status, stdout, stderr } = run(args);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, message);
  });
}

test('flags may follow paths, and -- ends them', () => {
  assert.equal(run(['compile', 'a.html', '--target=v3']).stdout, run(['compile', '--target', 'v3', 'a.html']).stdout);
  assert.match(run(['compile', '--target', 'v2', '--', '-odd.html']).stdout, /_c\('p'\)/);
});

test('without --target each version gives a record', () => {
  assert.deepEqual(
    records(['compile', 'a.html']).map(({ file, target }) => [file, target]),
    [
      ['a.html', 'v2'],
      ['a.html', 'v3'],
    ],
  );
});

test('standard input is a template, or a component under a .vue name', () => {
  const expected = records(['compile', '--target', 'v2', 'a.html'])[0].render;
  assert.equal(records(['compile', '--target', 'v2', '-'], { input: '<p>{{ a }}</p>' })[0].render, expected);
  const input = '<template><p>{{ a }}</p></template>';
  const [record] = records(['compile', '--target', 'v2', '--stdin-name', 'In.vue', '-'], { input });
  assert.deepEqual([record.file, record.render], ['In.vue', expected]);
});

test('a template error has a position and a frame, exits with 1, and stops no other file', () => {
  const { status, stdout, stderr } = run(['compile', '--target', 'v3', 'bad.html', 'a.html']);
  assert.equal(status, 1);
  assert.match(stderr, /^bad\.html:2:3: error: .*\n +2 \| {3}<b v-else\/><\/p>\n +\| {3}\^+\n/);
  assert.match(stdout, /_ctx\.a/);
});

test('colour is off in a pipe unless it is asked for', () => {
  assert.ok(!run(['compile', 'bad.html']).stderr.includes('\x1b'));
  assert.ok(run(['compile', '--color', 'always', 'bad.html']).stderr.includes('\x1b['));
});

test('any number of threads gives the same bytes', () => {
  const source = (index) => `<div>${'<p :a="b" @click.native="c">{{ d | e }}</p>'.repeat(index % 17)}</i></div>`;
  const many = project(Object.fromEntries(Array.from({ length: 150 }, (_, index) => [`${index}.html`, source(index)])));
  for (const command of ['compile', 'diff', 'audit', 'fix', 'migrate', 'explain']) {
    assert.deepEqual(many.run([command, '--jobs', '5', '.']), many.run([command, '--jobs', '1', '.']), command);
  }
});
