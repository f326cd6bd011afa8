import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'node:test';
import { projectRoot } from '../../tools/oracle/cases.js';
import { outputOf } from './real-job.js';

const share = join(projectRoot, 'build/packaging/share');
const helpOf = ([program, ...args]) => outputOf(join(projectRoot, 'build/bin', program), [...args, '--help']);
const commands = helpOf(['vtc']).match(/(?<=^ {2})\w+(?= {2})/gm);
const invocations = [...commands.map((command) => ['vtc', command]), ['vtc-bench']];
const flagsOf = (invocation) =>
  helpOf(invocation)
    .match(/(?<=^ {2})--[\w-]+/gm)
    .sort();

const wordsOf = (text) => text.match(/^[^\t\n]+/gm)?.sort() ?? [];

/** What each shell offers for the last of `words`. */
const completers = {
  bash(words) {
    const script = `source "$0"; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
      "_$1" "$1" "\${COMP_WORDS[-1]}" "\${COMP_WORDS[-2]}"; printf '%s\\n' "\${COMPREPLY[@]}"`;
    return wordsOf(outputOf('bash', ['-c', script, join(share, 'bash-completion/completions', words[0]), ...words]));
  },
  fish(words) {
    const file = join(share, `fish/vendor_completions.d/${words[0]}.fish`);
    return wordsOf(
      outputOf('fish', ['--no-config', '-c', 'source $argv[1]; complete -C $argv[2]', file, words.join(' ')]),
    );
  },
};

for (const [shell, complete] of Object.entries(completers)) {
  test(`${shell} completes the commands, the flags of --help and a flag's choices`, () => {
    assert.deepEqual(complete(['vtc', 'au']), ['audit']);
    assert.deepEqual(complete(['vtc', 'compile', '--target', '']), ['v2', 'v3']);
    for (const invocation of invocations) assert.deepEqual(complete([...invocation, '--']), flagsOf(invocation));
  });
}

// Zsh completes only at a terminal, so this looks at what the script hands to its completion system.
test('zsh is told the flags of --help', () => {
  for (const invocation of invocations) {
    const script = '_arguments() { print -rl -- "$@" }; words=("$@" --); CURRENT=$#words; source "$0"';
    const told = outputOf('zsh', [
      '-fc',
      script,
      join(share, `zsh/vendor-completions/_${invocation[0]}`),
      ...invocation,
    ]);
    assert.deepEqual(told.match(/(?<=^\*)--[\w-]+/gm).sort(), flagsOf(invocation));
  }
});

test('each manual page formats without a warning, and has all that --help lists', () => {
  const pages = [
    ['vtc', commands.map((command) => `vtc-${command}(1)`)],
    ...invocations.map((invocation) => [invocation.join('-'), flagsOf(invocation)]),
  ];
  for (const [name, terms] of pages) {
    const page = join(share, `man/man1/${name}.1`);
    const { stdout, stderr } = spawnSync('groff', ['-man', '-ww', '-Tutf8', '-P-cbou', page], { encoding: 'utf8' });
    assert.equal(stderr, '');
    for (const term of terms) assert.ok(stdout.includes(term), `${name}: ${term}`);
  }
});
