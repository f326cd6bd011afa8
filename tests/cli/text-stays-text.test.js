// Neither a file's name nor its content can steer a terminal, a CI runner or a Markdown viewer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { project } from '../support/run-vtc.js';

const name = 'a\x1b[2J\n::error::x,y: <img src=x> [b](c)|*d*%41.html';
const filter = "f('\x1b]0;t\x07\u009b\u202e <img src=x onerror=a()> ``` [b](http://c) %0A')";
const { run, records } = project({
  [name]: `<p :title="a | ${filter}">\n::warning::forged\x1b[31m</i\x1b></p>`,
  'b.html': '</i>',
});

// eslint-disable-next-line no-control-regex
const control = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]/;

for (const args of [
  ['tokens'],
  ['ast'],
  ['compile'],
  ['diff'],
  ['explain'],
  ['optimize', '--all'],
  ['audit', '--all'],
  ['audit', '--format', 'github'],
  ['audit', '--format', 'markdown'],
  ['migrate'],
  ['migrate', '--format', 'markdown'],
]) {
  test(`no control character gets through vtc ${args.join(' ')}`, () => {
    const { stdout, stderr } = run([...args, '.']);
    assert.notEqual(stdout, '');
    assert.doesNotMatch(stdout + stderr, control);
  });
}

test('a patch that is shown in colour has no other escapes', () => {
  const { stdout, stderr } = run(['fix', '--unsafe', '--color', 'always', '.']);
  assert.match(stdout, /forged/);
  // eslint-disable-next-line no-control-regex
  assert.doesNotMatch((stdout + stderr).replace(/\x1b\[0(;\d+)?m/g, ''), control);
});

test('each GitHub annotation is one line, for one finding', () => {
  const lines = run(['audit', '--format', 'github', '.']).stdout.trimEnd().split('\n');
  assert.equal(lines.length, records(['audit', '.']).flatMap(({ findings }) => findings).length);
  for (const line of lines) assert.match(line, /^::(error|warning) file=[^,:]+(,\w+=[^,:]+)+::/);
  assert.ok(lines[0].includes('%0A%3A%3Aerror%3A%3Ax%2Cy%3A <img src=x> [b](c)|*d*%2541.html'));
});

test('Markdown has no markup of the user outside its code blocks', () => {
  const { stdout } = run(['audit', '--format', 'markdown', '.']);
  const prose = stdout.replace(/^(`{3,})text\n.*?\n\1$/gms, '');
  assert.match(prose, /&lt;img src=x&gt; \\\[b\\\]\(c\)\\\|\\\*d\\\*/);
  assert.doesNotMatch(prose.replace(/<\/?code>/g, ''), /<|[^\\]\]\(|```/);
});

test('JSON Lines and SARIF give the name back exactly', () => {
  assert.equal(records(['audit', '.'])[0].file, `./${name}`);
  const [result] = JSON.parse(run(['audit', '--format', 'sarif', '.']).stdout).runs[0].results;
  const { uri } = result.locations[0].physicalLocation.artifactLocation;
  assert.match(uri, /^[\w%.-]+$/);
  assert.equal(decodeURIComponent(uri), name);
});
