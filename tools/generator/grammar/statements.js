// Binding patterns, functions, classes and statements. No loop here is endless, as Vue 3 runs constant code.
import { words } from '../expander.js';

/** @type {import('../expander.js').Grammar} */
export const statements = {
  local: {
    usual: words('item item i row a x'),
    rare: words('$event _ é h list Foo Math async let'),
    invalid: ['1', 'class'],
  },
  patternProperty: {
    usual: ['«local»', '«local»', '«key»: «pattern»', '«local» = «operand»'],
    rare: ['[«name»]: «local»', '«key»: «pattern» = «operand»'],
  },
  pattern: {
    leaf: ['«local»'],
    usual: ['«local»', '{ «patternProperty» }', '{ «patternProperty», «patternProperty» }', '[«pattern», «local»]'],
    rare: ['{}', '{ «patternProperty», ...«local» }', '[, «local» = «operand», ...«pattern»]'],
    invalid: ['{ a', 'a.b', '{ a: 1 }', '[...a, b]', 'a b'],
  },
  parameters: {
    usual: ['()', '(«local»)', '(«pattern»)', '(«pattern», «local»)'],
    rare: ['(«pattern» = «operand»)', '(...«local»)', '(«local»,)', '(«typedParameter»)', '(«typedParameter»): «type»'],
    invalid: ['(a, a)', '(...a,)', '(a,,b)', '((a))'],
  },
  body: ['{}', '{ «statements» }', '{ return «expression» }', '{ «statement»; return «operand» }'],
  function: {
    usual: [
      '«local» => «expression»',
      '«parameters» => «expression»',
      '«parameters» => «body»',
      'function «parameters» «body»',
    ],
    rare: [
      'function «local»«parameters» «body»',
      'function* «parameters» { yield* «name» }',
      'async function «parameters» { await «call» }',
      'async «parameters» => { await «call» }',
      'async «local» => «expression»',
      '«parameters»=>(«object»)',
      "function () { 'use strict'; «statement» }",
      'function () { return new.target ?? arguments[0] }',
    ],
    invalid: ['a\n=> b', '() =>', 'function () {', 'function', '() => {} ()'],
  },
  classMember: {
    usual: ['«key»«parameters» «body» ', '«key» = «operand»; ', 'static «key»() «body» ', 'get «key»() «body» '],
    rare: [
      '#p = «operand»; m() { return this.#p } ',
      'static { «statement» } ',
      'constructor() { «call» } ',
      '; ',
      '«typedMember» ',
    ],
    invalid: ['a b ', 'm() { this.#q } ', 'constructor() {} constructor() {} '],
  },
  class: ['class { «classMember*»}', 'class «local» extends «name» { «classMember*»}'],

  declaration: {
    usual: ['const «pattern» = «expression»', 'let «local» = «operand»', 'var «local» = «operand»'],
    rare: [
      'let «local», «local»',
      'const «local»: «type» = «operand»',
      'function «local»«parameters» «body»',
      'class Foo {}',
    ],
    invalid: ['const a', 'let a; let a', 'let { a }', 'var'],
  },
  statement: {
    leaf: ['«call»', '«assignment»'],
    usual: ['«declaration»', 'if («expression») «block»', 'if («name») «call»; else «block»', '«block»'],
    rare: [
      'for (const «pattern» of «name») «block»',
      'for (var «local» in «name») { «call»; continue }',
      'for (let i = 0; i < «name»; i++) { «statement»; break }',
      'while («name») { «statement»; break }',
      'do «block» while (false)',
      'switch («name») { case «operand»: «statement»; break; default: «statement» }',
      'try «block» catch («pattern») «block»',
      'try «block» catch «block» finally «block»',
      'outer: for (;;) { «statement»; break outer }',
      'throw «operand»',
      'return «operand»',
      'debugger',
      '«typedStatement»',
    ],
    invalid: [
      'break',
      'continue a',
      'if (a)',
      'else a',
      'try {}',
      'with (a) b',
      "import a from 'a'",
      'export {}',
      'a: a: b',
      '}',
    ],
  },
  block: ['{ «statements» }', '{ «declaration»; «call» }', '{}'],
  statements: {
    usual: ['«statement»', '«statement»;', '«statement»; «statement»'],
    rare: ['«statement»\n«statement»', ';', '«statement»;\n«statement»;\n'],
  },
};
