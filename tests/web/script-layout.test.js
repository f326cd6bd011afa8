import { babelParse } from '@vue/compiler-sfc';
import assert from 'node:assert/strict';
import { test } from 'node:test';
import vue2Compiler from 'vue-template-compiler';
import { generateCase } from '../../tools/generator/generate.js';
import { layOutScript } from '../../web/ui/script-layout.js';
import { tokenizeScript } from '../../web/ui/script-tokens.js';

const joined = (tokens) => tokens.map(({ text }) => text).join('');
const laidOut = (code) => joined(layOutScript(tokenizeScript(code)));

/** The code as a real parser reads it, or undefined if it is not valid. Nothing is run. */
function parsed(code) {
  const withoutPlaces = (key, value) => (['start', 'end', 'loc', 'extra'].includes(key) ? undefined : value);
  try {
    return JSON.stringify(babelParse(`function render(){${code}}`).program, withoutPlaces);
  } catch {
    return undefined;
  }
}

const awkwardExpressions = [
  '`a,${[`b,${c ? 1 : 2}:`, { d: 1 }]},[e]`',
  '/[,:/]{1,2}\\/,?/g.test(a) ? b / c / d : (e) / 2',
  "a?.b ?? (c ?.5 : 'x,\\'y:[z')",
  'a /* b,c */ + // d,e\n f',
];

test('laying out code changes only its whitespace, and not what it means', (t) => {
  t.mock.method(console, 'error', () => {});
  const templates = [
    ...awkwardExpressions.map((expression) => `<p :id="${expression}" :class="[${expression}, ${expression}]"/>`),
    ...Array.from({ length: 400 }, (_, seed) => generateCase(seed).source),
  ];
  let validCount = 0;
  for (const template of templates) {
    const { render } = vue2Compiler.compile(template);
    assert.equal(joined(tokenizeScript(render)), render);
    assert.equal(laidOut(render).replace(/\s/g, ''), render.replace(/\s/g, ''));
    const meaning = parsed(render);
    if (meaning === undefined) continue;
    validCount++;
    assert.equal(parsed(laidOut(render)), meaning, render);
  }
  assert.ok(validCount > 200, `only ${validCount} were valid`);
});

test('a list that does not fit gets a line for each item', () => {
  const { render } = vue2Compiler.compile('<ul><li v-if="isOpen">{{ first }}</li><li>{{ second }}</li></ul>');
  const lines = [
    'with(this){',
    "  return _c('ul', [",
    "    (isOpen) ? _c('li', [_v(_s(first))]) : _e(),",
    "    _c('li', [_v(_s(second))])",
    '  ])',
    '}',
  ];
  assert.equal(laidOut(render), lines.join('\n'));
});
