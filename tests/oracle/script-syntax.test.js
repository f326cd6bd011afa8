// Vue 2 checks code with V8 and Vue 3 with Babel, so their errors show what each accepts.
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Random } from '../../tools/generator/random.js';
import { mainSets, selectSets } from '../../tools/oracle/option-sets.js';
import { assertConforms } from './assert-conforms.js';

const snippets = readFileSync(new URL('script-syntax.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => line !== '' && !line.startsWith('# '))
  .map((line) => line.replaceAll(' \\n ', '\n'));

test('statements, early errors and TypeScript are accepted and rejected as the references do', (t) => {
  const handlers = snippets.flatMap((code) => [`0; ${code}`, `function () { ${code}\n}`]);
  const cases = handlers.map((code) => ({ name: code, kind: 'html', source: `<a @click="${code}"/>` }));
  assertConforms(t, cases, mainSets, { allowDeviations: true });
});

test('Vue 2 takes the same character classes as V8 under the `v` flag', (t) => {
  const pieces = [
    'a',
    'z',
    'a-z',
    '-',
    '--',
    '--',
    '&&',
    '&&',
    '&',
    '!',
    '^',
    '|',
    '[',
    '[^',
    ']',
    '[b]',
    '\\d',
    '\\-',
    '\\q{a}',
    '\\q{a|bc}',
  ];
  const random = new Random(1);
  const cases = Array.from({ length: 4000 }, () => {
    const pattern = `/[${Array.from({ length: random.between(0, 5) }, () => random.pick(pieces)).join('')}]/v`;
    return { name: pattern, kind: 'html', source: `<a v-if="${pattern}"/>` };
  });
  assertConforms(t, cases, selectSets('v2'));
});
