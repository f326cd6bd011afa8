// Vue 2 checks code with V8 and Vue 3 with Babel, so their errors show what each accepts.
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { mainSets } from '../../tools/oracle/option-sets.js';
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
