// Whatever recurses, nested far past its limit and nested as deeply as all the limits together allow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { commands } from '../../tools/shapes/measure.js';
import { nest, repeat } from '../../tools/shapes/repeat.js';
import { project } from '../support/run-vtc.js';

// What goes before and after `a` at each level, then what goes around it all.
const nestedCode = [
  ['(', ')'],
  ['[', ']'],
  ['({a:', '})'],
  ['f(', ')'],
  ['a[', ']'],
  ['`${', '}`'],
  ['!', ''],
  ['typeof ', ''],
  ['new ', ''],
  ['a=>', ''],
  ['async()=>await(', ')'],
  ['a=', ''],
  ['a**', ''],
  ['a?', ':b'],
  ['a?b:', ''],
  ['', '!'],
  ['', '.b'],
  ['', '()'],
  ['', '``'],
  ['', '?.b'],
  ['', ' as B'],
  ['', '+1'],
  ['', '&&b'],
  ['<T>', ''],
  ['class extends ', '{}'],
  ['function(){return ', '}'],
  ['{', '}', '()=>{', '}'],
  ['if(a)', '', '()=>{', '}'],
  ['if(a);else ', '', '()=>{', '}'],
  ['for(;;)', '', '()=>{', '}'],
  ['l§:', '', '()=>{', '}'],
  ['yield ', '', 'function*(){', '}'],
  ['[', ']', '(', ')=>1'],
  ['{a:', '}', '(', '=b)'],
  ['A<', '>', 'a as ', ''],
  ['keyof ', '', 'a as ', ''],
  ['()=>', '', 'a as ', ''],
  ['A extends B?C:', '', 'a as ', ''],
  ['{a:', '}', 'a as ', ''],
  ['(', ')', '/', '/'],
  ['[', ']', '/', '/v'],
  ['<a>', '</a>'],
];

function filesAtDepth(depth) {
  const entries = nestedCode.flatMap(([open, close, before = '', after = ''], index) => {
    const code = before + nest(depth, open, 'a', close) + after;
    const template = `<p :id="${code}" @click="${code}" v-for="i in ${code}"/>`;
    const script = `export default {mixins: [${code}], data: ${code}}`;
    return [
      [`code-${index}.html`, template],
      [`script-${index}.vue`, `<template><p/></template><script>${script}</script>`],
      [`typed-${index}.vue`, `<template><p/></template><script lang="ts">${script}</script>`],
    ];
  });
  return Object.fromEntries(entries);
}

function assertSurvives(files, names) {
  const { run } = project(files);
  for (const name of names) assert.ok([0, 1].includes(run([...commands[name], '.'], { stdio: 'ignore' }).status), name);
}

test('code nested 20,000 deep overflows no stack', () => {
  assertSurvives(filesAtDepth(20_000), ['diff', 'fix', 'explain']);
});

test('nor do templates at several limits at once', () => {
  const leaf = `<i :id="${nest(127, '[', 'a', ']')}"/>`;
  const longChain = `<i v-if="a"/>${repeat(1022, '<i v-else-if="a"/>')}`;
  const files = {
    'wrappers.html': nest(255, '<b v-if="a" v-for="i§ in l" v-once v-memo="[a]" :key="a">', leaf, '</b>'),
    'slots.html': nest(127, '<Foo><template #a="s§" v-if="a" v-for="i in l">', leaf, '</template></Foo>'),
    'components.html': nest(
      255,
      '<Foo v-if="a" v-for="i§ in l" v-memo="[a]" v-d slot-scope="s§" slot="x">',
      leaf,
      '</Foo>',
    ),
    'static.html': nest(255, '<b id="a">', '<i/>', '</b>'),
    'chains.html': `<div>${nest(2, `${longChain}<b v-else>`, leaf, '</b>')}</div>`,
    'repeated-wrappers.html': nest(255, `<b ${repeat(40, 'v-if="a" v-for="i in l" ')}>`, leaf, '</b>'),
    'slot-chain.html': `<Foo><template #a v-if="a"/>${repeat(1023, '<template #a v-else-if="a"/>')}</Foo>`,
  };
  assertSurvives(files, Object.keys(commands));
});
